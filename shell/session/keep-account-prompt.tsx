import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../widgets/data/session.ts";
import { useSite } from "../../widgets/data/site.ts";
import { withQuery } from "../../widgets/host/with-query.ts";
import { buttonClass } from "../../widgets/ui/button.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { loginPath } from "../routing/paths.ts";
import { useCurrentPath } from "../routing/use-return-path.ts";

export function KeepAccountLink({ onClick }: { onClick?: () => void }): ReactNode {
  const to = withQuery("/keep-account", { next: useCurrentPath() });
  const sendsMail = useSite().data?.sendsMail;
  return (
    <Link to={to} className={buttonClass({ variant: "primary", size: "small" })} onClick={onClick}>
      {sendsMail ? "Add your email" : "Add email and password"}
    </Link>
  );
}

/** Asks a guest to add a sign-in method. It renders nothing for other users. */
export function KeepAccountPrompt({ onLeave }: { onLeave?: () => void }): ReactNode {
  const user = useViewer().data;
  const here = useCurrentPath();
  if (!user?.isGuest || user.pendingMerge === "as_guest") return null;
  return (
    <Notice
      tone="warning"
      icon="user"
      title="Keep your account"
      action={
        <>
          <KeepAccountLink onClick={onLeave} />
          <Link to={loginPath(here)} className={buttonClass({ size: "small" })} onClick={onLeave}>
            I have an account
          </Link>
        </>
      }
    >
      {user.signsInFromChat
        ? "Chat is your only way in. With an email you can log in without it."
        : "You’re playing as a guest, so your bets and wallet can only be reached from this browser."}
      {user.pendingEmail && ` To change that, open the link that we sent to ${user.pendingEmail}.`}
    </Notice>
  );
}
