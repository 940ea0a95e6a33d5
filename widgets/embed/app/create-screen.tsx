import { type ReactNode, useState } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { suggestedDraft } from "../../bet-draft/draft.ts";
import CreateForm from "../../create-form/create-form.tsx";
import { useFollowFocus } from "../../ui/use-follow-focus.ts";
import { CreatedBet } from "./created-bet.tsx";
import { FundsDetour } from "./funds-detour.tsx";
import { type ScreenProps, useOptions } from "./screen.ts";

export default function CreateScreen({ frame }: ScreenProps): ReactNode {
  const { compact, question, category } = useOptions(frame);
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
        <FundsDetour>
          {(onNeedsFunds) => (
            <CreateForm
              variant={compact ? "quick" : "full"}
              initial={suggestedDraft(question, category)}
              onCreated={show}
              onNeedsFunds={onNeedsFunds}
            />
          )}
        </FundsDetour>
      )}
    </div>
  );
}
