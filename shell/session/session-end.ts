import type { QueryClient } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import type { ApiError } from "../../api/contract/api-error.ts";
import type { EndpointName } from "../../api/contract/endpoints.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import { sessionKey } from "../../widgets/data/session.ts";

const listeners = new Set<() => void>();
let interrupted: User | null = null;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setInterruptedUser(user: User | null): void {
  interrupted = user;
  for (const listener of listeners) listener();
}

const isInterrupted = (): boolean => interrupted !== null;

/** The user whose session ended in the middle of an action. Their page stays up while a dialog asks them to sign in. */
export const useInterruptedUser = (): User | null => useSyncExternalStore(subscribe, () => interrupted);

/** Drops the previous user's cached data without refetching it, since every request would get a 401. */
export function forgetViewer(queryClient: QueryClient): void {
  void queryClient.cancelQueries({ queryKey: sessionKey });
  queryClient.setQueryData(sessionKey, null);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== sessionKey[0] });
  setInterruptedUser(null);
}

const IN_FLIGHT_TIMEOUT_MS = 2000;
let areReadsPaused = false;

export const areReadsAllowed = (): boolean => !isInterrupted() && !areReadsPaused;

/** Pauses queries while logging out. One that overlapped would get a 401, and be mistaken for an expired session. */
export async function withReadsPaused<Result>(queryClient: QueryClient, work: () => Promise<Result>): Promise<Result> {
  areReadsPaused = true;
  try {
    const inFlight = queryClient.getQueryCache().findAll({ fetchStatus: "fetching" });
    const timeout = new Promise((resolve) => setTimeout(resolve, IN_FLIGHT_TIMEOUT_MS));
    await Promise.race([Promise.allSettled(inFlight.map((query) => query.promise)), timeout]);
    return await work();
  } finally {
    areReadsPaused = false;
  }
}

let lastTypedPath: string | undefined;

/** Call on every `input` event. */
export function recordTyping(): void {
  lastTypedPath = location.pathname;
}

/**
 * Leaving for the sign-in page would lose what was typed, so then the person is asked to sign in over the page.
 * Returns the user while their page stays up. A guest cannot sign in again.
 */
export function keepPageForSignIn(queryClient: QueryClient, { isWrite = false } = {}): User | null {
  const user = queryClient.getQueryData<User | null>(sessionKey);
  if (user && !user.isGuest && (isWrite || lastTypedPath === location.pathname)) setInterruptedUser(user);
  return interrupted;
}

export function handleSessionEnd(queryClient: QueryClient, error: ApiError, name: EndpointName): void {
  const isSigningIn = /^POST \/(auth\/(login|hosted\/)|users\/sync)/.test(name);
  if (error.status !== 401 || isSigningIn || !queryClient.getQueryData(sessionKey)) return;
  if (!keepPageForSignIn(queryClient, { isWrite: !name.startsWith("GET ") })) forgetViewer(queryClient);
}
