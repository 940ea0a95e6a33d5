import type { ReactNode } from "react";
import BetCard from "../../bet-card/bet-card.tsx";
import { betQuery } from "../../data/bets.ts";
import { loadKind } from "../../kinds/kinds.tsx";
import { type Prefetch, type ScreenProps, useOptions } from "./screen.ts";
import { WithAddFunds } from "./with-add-funds.tsx";

export const prefetch: Prefetch = async (queryClient, api, { widget }) => {
  if (widget.name === "bet") await loadKind((await queryClient.fetchQuery(betQuery(api, widget.code))).kind);
};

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
