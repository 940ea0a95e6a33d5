import { type ReactNode, useContext, useMemo } from "react";
import type { ApiClient } from "../../api/contract/client.ts";
import { type Host, HostContext, type Notify, type Outside } from "./context.ts";

/** Gives widgets the API client and the toasts. They also need TanStack's `QueryClientProvider` above them. */
export function PotluckProvider({
  api,
  notify,
  outside,
  interceptBack,
  children,
}: Host & { children: ReactNode }): ReactNode {
  const host = useMemo(() => ({ api, notify, outside, interceptBack }), [api, notify, outside, interceptBack]);
  return <HostContext value={host}>{children}</HostContext>;
}

function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("A Potluck widget needs a PotluckProvider above it.");
  return host;
}

export const useApi = (): ApiClient => useHost().api;

export const useNotify = (): Notify => useHost().notify;

export const useOutside = (): Outside | undefined => useHost().outside;
