import { type ReactNode, useState } from "react";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { LinkTab } from "../../../widgets/share/link-tab.tsx";
import { QrCode } from "../../../widgets/share/qr-code.tsx";
import "../../../widgets/share/share-panel.css";
import { Button } from "../../../widgets/ui/button.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { GroupAction } from "./group-action.tsx";

export function InvitePanel({ group }: { group: Group }): ReactNode {
  const [showsQr, setShowsQr] = useState(false);
  const { inviteUrl: url, name } = group;
  if (!url) return null;
  return (
    <Panel title="Invite your people">
      <LinkTab url={url} subject="group" message={`Join ${name} on Potluck:`} />
      {showsQr && (
        <QrCode
          url={url}
          alt="QR code of the link to this group"
          caption="Scan this QR code to join the group"
          fileName="potluck-group.png"
        />
      )}
      <div className="pl-row pl-row--spread">
        <Button variant="quiet" size="small" aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          QR Code
        </Button>
        <GroupAction
          group={group}
          variant="quiet"
          label="Replace Link"
          title="Replace the invitation link?"
          success="The group has a new link."
          send={(api, call) => api("POST /groups/{id}/invitation", call)}
        >
          <p>The old link and its QR code stop working at once. Everyone who has joined stays in the group.</p>
        </GroupAction>
      </div>
    </Panel>
  );
}
