import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { BrowserRouter } from "react-router";
import { useFollowedChanges } from "../../widgets/data/follow-changes.ts";
import { PotluckProvider } from "../../widgets/host/provider.tsx";
import { Toaster, useToasts } from "../../widgets/ui/toaster.tsx";
import { interceptBack } from "../routing/intercept-back.ts";
import { createQueryClient } from "../session/query-client.ts";
import { recordTyping } from "../session/session-end.ts";
import { announceLogoutOnReturn } from "../session/use-log-out.ts";
import { AppRoutes } from "./app-routes.tsx";
import { createShellClient } from "./shell-client.ts";

const queryClient = createQueryClient();
document.addEventListener("input", recordTyping);

// Made once, so that a toast coming or going renders no page again.
const pages = (
  <BrowserRouter>
    <AppRoutes />
  </BrowserRouter>
);

export function App(): ReactNode {
  const { notify, ...toaster } = useToasts();
  const [client] = useState(() => createShellClient(queryClient, notify));
  const api = useFollowedChanges({ api: client, queryClient, notify, place: "shell" });
  useEffect(() => announceLogoutOnReturn(notify), [notify]);
  return (
    <QueryClientProvider client={queryClient}>
      <PotluckProvider api={api} notify={notify} interceptBack={interceptBack}>
        {pages}
        <Toaster {...toaster} />
      </PotluckProvider>
    </QueryClientProvider>
  );
}
