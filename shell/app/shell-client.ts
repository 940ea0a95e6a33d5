import type { QueryClient } from "@tanstack/react-query";
import { type ApiClient, createClient } from "../../api/contract/client.ts";
import type { Answer, EndpointName } from "../../api/contract/endpoints.ts";
import { SHELL_HEADER } from "../../api/contract/shell-header.ts";
import type { Notify } from "../../widgets/host/context.ts";
import { handleSessionEnd, keepPageForSignIn } from "../session/session-end.ts";

const NETWORK_TOAST_GAP_MS = 30_000;
const NETWORK_TOAST = "Unable to connect to the server. Please check your internet connection and try again.";

/** The API client, with what the shell does about a lost connection or an ended session. The session is a cookie. */
export function createShellClient(queryClient: QueryClient, notify: Notify): ApiClient {
  let toastedAt = Number.NEGATIVE_INFINITY;
  const call = createClient({
    baseUrl: "/api",
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, [SHELL_HEADER]: "1" } }),
    onError(error, name) {
      handleSessionEnd(queryClient, error, name);
      // A change that is waiting for its answer has a message of its own.
      if (queryClient.isMutating() > 0) return;
      if (error.status !== 0 || Date.now() - toastedAt < NETWORK_TOAST_GAP_MS) return;
      toastedAt = Date.now();
      notify({ tone: "error", title: NETWORK_TOAST });
    },
  }) as (name: EndpointName, input?: unknown) => Promise<unknown>;

  async function api(name: EndpointName, input?: unknown): Promise<unknown> {
    const answer = await call(name, input);
    // This call reports an ended session without a 401, and live updates make it in the background.
    const isSignedOut = name === "GET /auth/session" && (answer as Answer<typeof name>).user === null;
    return isSignedOut ? { user: keepPageForSignIn(queryClient) } : answer;
  }
  return api as ApiClient;
}
