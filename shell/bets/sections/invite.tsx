import { type ReactNode, useState } from "react";
import { describeBet } from "../../../api/contract/describe-bet.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { SharePanel } from "../../../widgets/share/share-panel.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Dialog } from "../../../widgets/ui/dialog.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { InvitePeople } from "./invite-people.tsx";

/** `compact` is two buttons in place of the panel, to sit right under a phone's card. */
export function Invite({ bet, compact }: { bet: Bet; compact?: boolean }): ReactNode {
  const [opened, setOpened] = useState<"share" | "invite">();
  if (!describeBet(bet).can.invite) return null;
  const close = (): void => setOpened(undefined);
  const invite = (
    <>
      <Button icon="users" size={compact ? "small" : undefined} onClick={() => setOpened("invite")}>
        Invite Friends
      </Button>
      <Dialog open={opened === "invite"} title="Invite Friends" onClose={close}>
        <InvitePeople betId={bet.id} onSent={close} />
      </Dialog>
    </>
  );
  return compact ? (
    <div className="pl-row pl-row--fill">
      <Button icon="share" size="small" onClick={() => setOpened("share")}>
        Share
      </Button>
      <Dialog open={opened === "share"} title="Share with Friends" onClose={close}>
        <SharePanel bet={bet} />
      </Dialog>
      {invite}
    </div>
  ) : (
    <Panel title="Share with Friends">
      <SharePanel bet={bet} />
      {invite}
    </Panel>
  );
}
