import { MutationCache, type Query, QueryClient } from "@tanstack/react-query";
import { type ApiClient, createClient } from "../../api/contract/client.ts";
import { wasRefused } from "../data/error-message.ts";
import { isChangeable, isShared, refreshAfterChange } from "../data/refresh.ts";
import { sessionKey } from "../data/session.ts";
import type { CommonProps } from "./types/props.d.ts";

const SHARED_POLL_MS = 10_000;
const PERSONAL_POLL_MS = 30_000;

/** Each widget has a cache of its own, since two may play as different people. A change in one refreshes the rest. */
const clientsOnPage = new Set<QueryClient>();

interface RemoteClient {
  api: ApiClient;
  queryClient: QueryClient;
  /** Asks the host for the token, and clears the previous user's data if the token has changed. */
  checkToken: () => Promise<string | null>;
  /** Whether the host had no token when it was last asked. */
  hasSignedOut: () => boolean;
  /** Adds this cache to those that a change in another widget refreshes. Returns a function that removes it. */
  register: () => () => void;
}

const isBet = ({ queryKey }: Query): boolean => queryKey[0] === "bet";

export function createRemoteClient(baseUrl: string, getToken: CommonProps["getToken"]): RemoteClient {
  const queryClient: QueryClient = new QueryClient({
    mutationCache: new MutationCache({
      onSuccess() {
        for (const other of clientsOnPage) if (other !== queryClient) void refreshAfterChange(other);
      },
    }),
    defaultOptions: {
      queries: {
        networkMode: "always",
        retry: (retries, error) => retries < 1 && !wasRefused(error),
        // TanStack skips these while the tab is hidden, and reads again when it is back.
        refetchInterval: (query) => isChangeable(query) && (isShared(query) ? SHARED_POLL_MS : PERSONAL_POLL_MS),
        staleTime: 2000,
      },
      mutations: { networkMode: "always" },
    },
  });

  /** Clears personal data at once. The bet stays on screen while it is refetched, so the chosen option is not lost. */
  async function resetQueriesForNewUser(isSignedIn: boolean): Promise<void> {
    await queryClient.cancelQueries();
    if (!isSignedIn) queryClient.setQueryData(sessionKey, null);
    for (const query of queryClient.getQueryCache().getAll()) {
      if (!isBet(query) && query.queryKey[0] !== sessionKey[0]) query.reset();
    }
    // The delay lets signed-in views unmount first. Otherwise they would refetch and get a 401.
    setTimeout(() => queryClient.invalidateQueries());
  }

  let lastToken: string | null | undefined;
  async function checkToken(): Promise<string | null> {
    const token = (await getToken()) || null;
    if (lastToken !== undefined && token !== lastToken) void resetQueriesForNewUser(token !== null);
    lastToken = token;
    return token;
  }

  const api = createClient({
    baseUrl,
    getToken: checkToken,
    onError({ status }) {
      if (status === 401) void queryClient.invalidateQueries({ queryKey: sessionKey });
    },
  });

  function register(): () => void {
    clientsOnPage.add(queryClient);
    return () => clientsOnPage.delete(queryClient);
  }

  return { api, queryClient, checkToken, hasSignedOut: () => lastToken === null, register };
}
