import type { Query, QueryClient } from "@tanstack/react-query";

/** A query is read again after a change or a live hint only if its key starts with one of these words. */
const CHANGEABLE: readonly unknown[] = [
  "session",
  "bet",
  "bets",
  "wallet",
  "friends",
  "groups",
  "notifications",
  "sessions",
];

export const isChangeable = ({ queryKey }: Query): boolean => CHANGEABLE.includes(queryKey[0]);

/** Whether other people change it, so that a widget with no live hints should read it more often. */
export const isShared = ({ queryKey }: Query): boolean => queryKey[0] === "bet" || queryKey[0] === "groups";

/** Reads again whatever a change to a bet or a wallet may have touched. It never rejects. */
export function refreshAfterChange(queryClient: QueryClient): Promise<void> {
  return queryClient.invalidateQueries({ predicate: isChangeable });
}
