import { type QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import type { ApiClient } from "../../../api/contract/client.ts";
import { useViewer } from "../../data/session.ts";
import { useChange } from "../../data/use-change.ts";
import { PotluckProvider, useApi } from "../../host/provider.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Toaster, useToasts } from "../../ui/toaster.tsx";
import type { Frame } from "../frame.ts";
import "./frame-app.css";

export function PlayingAs({ onSignedOut }: { onSignedOut: () => void }): ReactNode {
  const api = useApi();
  const viewer = useViewer().data;
  // The browser forgets the session even if the server cannot be reached.
  const signOut = useChange({ mutationFn: () => api("POST /auth/logout"), onSettled: onSignedOut });
  if (!viewer) return null;
  return (
    <div className="pl-widget pl-player">
      <Avatar person={{ id: viewer.id, name: viewer.display_name, avatar: viewer.avatar }} />
      <p>
        Playing as <b dir="auto">{viewer.display_name}</b>
      </p>
      <Button variant="link" busy={signOut.isPending} onClick={() => signOut.mutate()}>
        Sign out
      </Button>
    </div>
  );
}

interface FrameAppProps {
  api: ApiClient;
  queryClient: QueryClient;
  frame: Frame;
  children: ReactNode;
}

export function FrameApp({ api, queryClient, frame, children }: FrameAppProps): ReactNode {
  const { notify, ...toasts } = useToasts();
  const outside = useMemo(() => ({ url: location.origin, signIn: (page: string) => frame.signIn(page) }), [frame]);
  return (
    <QueryClientProvider client={queryClient}>
      <PotluckProvider api={api} notify={notify} outside={outside}>
        <div className="pl-frame" tabIndex={-1}>
          {children}
          <PlayingAs onSignedOut={() => frame.forgetToken()} />
          <Toaster {...toasts} />
        </div>
      </PotluckProvider>
    </QueryClientProvider>
  );
}
