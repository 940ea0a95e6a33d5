import { type ReactNode, useState } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { suggestedDraft } from "../../bet-draft/draft.ts";
import CreateForm from "../../create-form/create-form.tsx";
import { SharePanel } from "../../share/share-panel.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { OwnWindowLink } from "../../ui/own-window.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useFollowFocus } from "../../ui/use-follow-focus.ts";
import { type ScreenProps, useOptions } from "./screen.ts";
import { WithAddFunds } from "./with-add-funds.tsx";

export function CreatedBet({ bet, onAnother }: { bet: Bet; onAnother: () => void }): ReactNode {
  return (
    <Panel cloth className="pl-widget" title="Your bet is ready to share">
      <Notice tone="success" title={<span dir="auto">{bet.question}</span>} />
      <SharePanel bet={bet} />
      <div className="pl-row pl-row--fill">
        <OwnWindowLink href={bet.shareUrl}>Open the Bet</OwnWindowLink>
        <Button variant="quiet" onClick={onAnother}>
          Create Another
        </Button>
      </div>
    </Panel>
  );
}

export default function CreateScreen({ frame }: ScreenProps): ReactNode {
  const { compact, question, category, group } = useOptions(frame);
  const [created, setCreated] = useState<Bet>();
  const step = useFollowFocus<HTMLDivElement>();

  function show(bet: Bet | undefined): void {
    setCreated(bet);
    step.follow();
    if (bet) frame.emit("created", bet.shareCode);
  }

  return (
    <div className="pl-widget" ref={step.ref} tabIndex={-1}>
      {created ? (
        <CreatedBet bet={created} onAnother={() => show(undefined)} />
      ) : (
        <WithAddFunds>
          {(onNeedsFunds) => (
            <CreateForm
              variant={compact ? "quick" : "full"}
              initial={suggestedDraft(question, category)}
              group={group}
              onCreated={show}
              onNeedsFunds={onNeedsFunds}
            />
          )}
        </WithAddFunds>
      )}
    </div>
  );
}
