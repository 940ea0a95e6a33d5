import type { ReactNode } from "react";
import { describeBet } from "../../api/contract/describe-bet.ts";
import { rulerOf, wordStake } from "../../api/contract/describe-status.ts";
import { hasOptions } from "../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";

/** Explains the game to a friend who was sent a link and has never heard of Potluck. */
export function NewcomerGuide({ bet }: { bet: Bet }): ReactNode {
  // A challenge explains itself on its card.
  if (bet.viewer || bet.needsAccount || bet.challenge || !describeBet(bet).can.join) return null;
  return (
    <Panel title="New to Potluck?">
      <Notice icon="user" title={hasOptions(bet) ? "Pick a side" : bet.pool ? "Make your picks" : "Make a guess"}>
        All it takes is your name. No account, no card.
      </Notice>
      <Notice icon="pot" title="Everyone chips in">
        Each person puts {wordStake(bet)} of play money in the pot.
      </Notice>
      <Notice icon="trophy" title="Winners share the pot">
        <bdi>{rulerOf(bet).name}</bdi> says what happened, and whoever{" "}
        {bet.pool ? "has the most points" : hasOptions(bet) ? "was right" : "was closest"} splits it{" "}
        {bet.maxStake ? "by their stakes" : "equally"}. A wrong ruling can be put to a vote.
      </Notice>
    </Panel>
  );
}
