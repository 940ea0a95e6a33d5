import type { ReactNode } from "react";
import { useViewer } from "../../widgets/data/session.ts";
import { useSite } from "../../widgets/data/site.ts";
import { useChatAccounts } from "../session/use-chat-accounts.ts";
import { DeviceSwitch } from "./push/device-switch.tsx";
import { useSubscriptions } from "./push/use-push.ts";
import { type Channel, NotificationSwitches } from "./switches.tsx";

/** Where the viewer can be reached, besides their inbox. */
function useChannels(): Channel[] {
  const email = useViewer().data?.email;
  const hasChat = Boolean(useChatAccounts().data?.length);
  const isOpen = { push: useSubscriptions()?.length, mail: email, chat: hasChat };
  return (["push", "mail", "chat"] as const).filter((channel) => isOpen[channel]);
}

export function NotificationChoices(): ReactNode {
  const { email, emailStatus } = useViewer().data ?? {};
  const site = useSite().data;
  const channels = useChannels();
  return (
    <>
      <DeviceSwitch />
      {email && (
        <p className="pl-muted">
          Mail goes to {email}.
          {site?.sendsMail === false && " This Potluck has no mail server yet, so none will arrive for now."}
          {site?.sendsMail &&
            emailStatus === "unconfirmed" &&
            " None is sent until you confirm it, under Signing in on your account page."}
        </p>
      )}
      {channels.includes("chat") && <p className="pl-muted">In chat, Potluck’s bot sends you a direct message.</p>}
      {channels.length > 0 ? (
        <NotificationSwitches channels={channels} />
      ) : (
        <p className="pl-muted">News waits under the bell. With an email or a chat account, it can come to you.</p>
      )}
    </>
  );
}
