import { MutationCache, QueryClient } from "@tanstack/react-query";
import { type ApiClient, createClient } from "../../../api/contract/client.ts";
import { wasRefused } from "../../data/error-message.ts";
import { sessionKey } from "../../data/session.ts";
import type { Frame } from "../frame.ts";
import { moveFocusToContainer } from "./focus.ts";

interface FrameClient {
  api: ApiClient;
  queryClient: QueryClient;
  disconnect: () => void;
}

/** A revoked token gets a 401, except from `/auth/session`, which answers 200 with no user. */
async function isTokenRejected(url: string, response: Response): Promise<boolean> {
  if (response.status === 401) return true;
  return response.ok && url.endsWith("/auth/session") && (await response.clone().json()).user === null;
}

function bearerClient(frame: Frame): ApiClient {
  return createClient({
    baseUrl: "/api",
    getToken: () => frame.getToken(),
    async fetch(url, init) {
      const response = await fetch(url, init);
      const sent = new Headers(init.headers).get("authorization");
      // A late refusal of an old token must not end the sign-in that replaced it.
      if (sent && (await isTokenRejected(url, response)) && sent === `Bearer ${frame.getToken()}`) frame.forgetToken();
      return response;
    },
  });
}

/** Clears the previous user's data. A bet stays on screen while it is refetched, so the chosen option is not lost. */
async function resetQueriesForNewUser(queryClient: QueryClient, isSignedIn: boolean): Promise<void> {
  const isKept = ([first]: readonly unknown[]): boolean => first === "bet" || first === sessionKey[0];
  await queryClient.cancelQueries({ predicate: ({ state }) => state.data !== undefined });
  if (!isSignedIn) queryClient.setQueryData(sessionKey, null);
  // The pause lets signed-in widgets unmount first. Otherwise they would refetch and get a 401.
  await new Promise((resolve) => setTimeout(resolve));
  void queryClient.resetQueries({ predicate: ({ queryKey }) => !isKept(queryKey) });
  await queryClient.invalidateQueries({ predicate: ({ queryKey }) => isKept(queryKey) });
}

export function connectFrame(frame: Frame, code: string | undefined): FrameClient {
  const queryClient = new QueryClient({
    mutationCache: new MutationCache({ onError: () => frame.emit("error", code) }),
    defaultOptions: {
      queries: {
        networkMode: "always",
        refetchOnWindowFocus: false,
        // A 401 drops the token, so the retry is sent signed out and may succeed.
        retry: (retries, error) => retries < 1 && (!wasRefused(error) || error.status === 401),
        staleTime: 2000,
      },
      mutations: { networkMode: "always" },
    },
  });
  const disconnect = frame.onTokenChange(() => {
    moveFocusToContainer();
    void resetQueriesForNewUser(queryClient, frame.getToken() !== null);
  });
  return { api: bearerClient(frame), queryClient, disconnect };
}
