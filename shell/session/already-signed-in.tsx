import type { ReactNode } from "react";
import { useViewer } from "../../widgets/data/session.ts";
import { Notice } from "../../widgets/ui/notice.tsx";

/** Says what a sign-in link will do to this browser's session. `children` is advice for someone who is no guest. */
export function AlreadySignedIn({ children }: { children?: ReactNode }): ReactNode {
  const user = useViewer().data;
  if (!user) return null;
  return (
    <Notice tone={user.isGuest ? "info" : "warning"} icon="user" title={`You’re here as ${user.display_name}`}>
      {user.isGuest ? (
        "Next, you can bring that guest’s bets and money along."
      ) : (
        <>Continuing logs that account out here. {children}</>
      )}
    </Notice>
  );
}
