import type { ReactNode } from "react";
import BetCard from "../../bet-card/bet-card.tsx";
import { type ScreenProps, useOptions } from "./screen.ts";
import { WithAddFunds } from "./with-add-funds.tsx";

export default function BetScreen({ widget, frame }: ScreenProps): ReactNode {
  const { compact } = useOptions(frame);
  if (widget.name !== "bet") return null;
  return (
    <WithAddFunds>
      {(onNeedsFunds) => (
        <BetCard
          bet={widget.code}
          compact={compact}
          initialPick={widget.initialPick}
          onJoined={(bet) => frame.emit("joined", bet.shareCode)}
          onNeedsFunds={onNeedsFunds}
        />
      )}
    </WithAddFunds>
  );
}
