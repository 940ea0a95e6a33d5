import { useQueryClient } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { describeFailure } from "../../widgets/data/error-message.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import type { Notify } from "../../widgets/host/context.ts";
import { useApi, useNotify } from "../../widgets/host/provider.tsx";
import { forgetViewer, withReadsPaused } from "./session-end.ts";
import { ifStorageAllows } from "./session-storage.ts";

const LOGGED_OUT = { tone: "success", title: "You have been logged out." } as const;
const PROVIDER_LOGOUT_KEY = "potluck-logging-out";

/** Shows the logout toast after a round trip to the identity provider, which reloads the shell. Call it at start-up. */
export function announceLogoutOnReturn(notify: Notify): void {
  ifStorageAllows((storage) => {
    if (storage.getItem(PROVIDER_LOGOUT_KEY)) notify(LOGGED_OUT);
    storage.removeItem(PROVIDER_LOGOUT_KEY);
  });
}

export function useLogOut(
  call: "POST /auth/logout" | "POST /auth/logout-everywhere",
  onFailure?: () => void,
  to = "/",
): { logOut: () => void; isPending: boolean } {
  const api = useApi();
  const notify = useNotify();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const { mutate, isPending } = useChange({
    mutationFn: () => withReadsPaused(queryClient, () => api(call)),
    onSuccess: ({ providerLogoutUrl }) => {
      void navigate(to);
      forgetViewer(queryClient);
      if (!providerLogoutUrl) return notify(LOGGED_OUT);
      ifStorageAllows((storage) => storage.setItem(PROVIDER_LOGOUT_KEY, "yes"));
      location.assign(providerLogoutUrl);
    },
    onError: (error) => {
      onFailure?.();
      notify({ tone: "error", ...describeFailure(error, "Could not log you out") });
    },
  });
  return { logOut: () => mutate(), isPending };
}
