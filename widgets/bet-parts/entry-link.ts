import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { pickProblem } from "../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { withQuery } from "../host/with-query.ts";

/** A pick that is not confirmed yet. */
export interface PendingEntry {
  pick: BetPick;
  /** The stake as it is typed, where players choose their own. */
  stake?: string;
}

const FOR_OPPONENT = "as=opponent";

/**
 * The page on Potluck where an entry that was begun on another site goes on. A hidden pick is put in the fragment,
 * which the page takes out of its address as it opens.
 */
export function entryLink({ shareCode, hidden, challenge }: Bet, { pick, stake }: PendingEntry): string {
  const fields = withQuery("", { pick: JSON.stringify(pick), stake }).slice(1);
  return `/b/${shareCode}${hidden ? "#" : "?"}${fields}${challenge && !challenge.isOpenToAll ? `&${FOR_OPPONENT}` : ""}`;
}

/** Whether the link is to a challenge that names its opponent, so that a new account would be refused. */
export const isLinkForOpponent = (link: string | null): boolean => link?.endsWith(FOR_OPPONENT) ?? false;

/** Undefined unless the address holds a pick that is valid in this bet. */
export function entryInLink(bet: Bet, { search, hash }: { search: string; hash: string }): PendingEntry | undefined {
  const fields = new URLSearchParams(`${search}&${hash.slice(1)}`);
  try {
    const pick: BetPick = JSON.parse(fields.get("pick") ?? "");
    return pickProblem(bet, pick) ? undefined : { pick, stake: fields.get("stake") ?? undefined };
  } catch {
    return undefined;
  }
}
