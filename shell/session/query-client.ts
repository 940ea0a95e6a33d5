import { QueryClient } from "@tanstack/react-query";
import { isApiError } from "../../api/contract/api-error.ts";
import { sessionKey } from "../../widgets/data/session.ts";
import { areReadsAllowed } from "./session-end.ts";

export const SESSION_ATTEMPTS = 3;

export const sessionRetryDelay = (retries: number): number => Math.min(2000 * (retries + 1), 10_000);

/** A 4xx answer would only be repeated, but a network or server error may succeed on a retry. */
const isRetryable = (error: unknown): boolean => !isApiError(error) || error.status < 400 || error.status >= 500;

export function createQueryClient(): QueryClient {
  const queryClient = new QueryClient({
    // "always": a server on this machine or Wi-Fi is reachable while the browser believes it is offline.
    defaultOptions: {
      queries: {
        // Queries pause while the sign-in dialog is up: refetching signed out would replace the page and its form.
        enabled: areReadsAllowed,
        networkMode: "always",
        refetchOnWindowFocus: false,
        retry: (retries, error) => isRetryable(error) && retries < 1,
        // Long enough that a page and the widgets in it share one answer.
        staleTime: 1000,
      },
      mutations: { networkMode: "always" },
    },
  });
  queryClient.setQueryDefaults(sessionKey, {
    retry: (retries) => retries + 1 < SESSION_ATTEMPTS,
    retryDelay: sessionRetryDelay,
  });
  return queryClient;
}
