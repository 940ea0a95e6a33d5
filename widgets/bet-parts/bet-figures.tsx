import type { ReactNode } from "react";
import { wordStake } from "../../api/contract/describe-status.ts";
import { formatTimeLeft } from "../../api/contract/durations.ts";
import { Money } from "../ui/money.tsx";
import "./bet-parts.css";

export interface BetFiguresProps {
  pot: number;
  stake: number;
  maxStake?: number | null;
  challenge?: { stake: number } | null;
  players: number;
  /** While betting is open, the countdown takes the place of the number of players. */
  msLeft?: number;
}

export function BetFigures({ pot, stake, maxStake, challenge, players, msLeft }: BetFiguresProps): ReactNode {
  return (
    <dl className={`pl-figures${maxStake || challenge ? " pl-figures--two-stakes" : ""}`}>
      <div>
        <dt>Total pot</dt>
        <dd>
          <Money dollars={pot} />
        </dd>
      </div>
      <div>
        <dt>Stake</dt>
        <dd>{wordStake({ stake, maxStake, challenge })}</dd>
      </div>
      <div>
        <dt>{msLeft === undefined ? "Players" : "Closes in"}</dt>
        <dd suppressHydrationWarning>
          {msLeft === undefined ? players.toLocaleString("en-US") : formatTimeLeft(msLeft)}
        </dd>
      </div>
    </dl>
  );
}
