import type { ReactNode } from "react";
import { describeBet } from "../../api/contract/describe-bet.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Money } from "../ui/money.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";

/** Explains the game to a friend who was sent a link and has never heard of Potluck. */
export function NewcomerGuide({ bet }: { bet: Bet }): ReactNode {
  if (bet.viewer || !describeBet(bet).can.join) return null;
  return (
    <Panel title="New to Potluck?">
      <Notice icon="user" title="Pick a side">
        All it takes is your name. No account, no card.
      </Notice>
      <Notice icon="pot" title="Everyone chips in">
        Each person puts <Money dollars={bet.stake} /> of play money in the pot.
      </Notice>
      <Notice icon="trophy" title="Winners share the pot">
        <bdi>{bet.creator.name}</bdi> says what happened, and whoever was right splits it equally. A wrong ruling can be
        put to a vote.
      </Notice>
    </Panel>
  );
}
