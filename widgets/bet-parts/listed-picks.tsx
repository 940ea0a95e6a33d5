import type { ReactNode } from "react";
import { wordPoolLead, wordPoolProgress, wordPoolResult } from "../../api/contract/describe-pool.ts";
import { leadingRows, type OptionRow, wordMoreRows } from "../../api/contract/describe-rows.ts";
import type { BetPick, BetResult } from "../../api/contract/kinds/kind.ts";
import { type Asked, hasOptions, kindOf, wordPick, wordResult } from "../../api/contract/kinds/kinds.ts";
import type { PoolProgress } from "../../api/contract/schemas/pools.ts";
import { counted } from "../../api/contract/text.ts";
import { OptionBars } from "../kinds/option-bars.tsx";
import "./listed-picks.css";

interface ListedPicksProps {
  bet: Asked & { picksHidden: boolean; challenge?: object | null; pool?: PoolProgress | null };
  rows: OptionRow[];
  players: number;
  ownPick: BetPick | null;
  result?: BetResult | null;
}

/** What a bet in a list shows of its picks. It is the same for every kind of guess, so a list downloads no kind's views. */
export function ListedPicks({ bet, rows, players, ownPick, result = null }: ListedPicksProps): ReactNode {
  if (bet.kind === "pool") {
    const { pool } = bet;
    return (
      <div className="pl-listed-guesses">
        <p>
          <b>{pool ? `Pool: ${wordPoolProgress(pool)}` : kindOf(bet).wordAsked?.(bet.terms)}</b>
          <span className="pl-muted">{pool && (result === null ? wordPoolLead : wordPoolResult)(pool)}</span>
        </p>
      </div>
    );
  }
  const made = hasOptions(bet) ? counted(players, "pick") : counted(players, "guess", "guesses");
  const hidden = bet.picksHidden && players > 0 ? `${made}, hidden` : undefined;
  if (hasOptions(bet)) {
    const note = [wordMoreRows(rows), hidden].filter(Boolean).join(" · ");
    // The winner of a challenge takes both stakes, so a side's share of the pot would say nothing.
    const shown = bet.challenge ? rows.map((row) => ({ ...row, percent: null })) : leadingRows(rows);
    return (
      <div className="pl-stack pl-stack--tight">
        <OptionBars rows={shown} compact />
        {note && <p className="pl-muted pl-small">{note}</p>}
      </div>
    );
  }
  return (
    <div className="pl-listed-guesses">
      <p>
        <b dir="auto">{kindOf(bet).wordAsked?.(bet.terms)}</b>
        <span className="pl-muted">{hidden ?? made}</span>
      </p>
      {ownPick !== null && (
        <p>
          Your guess <b dir="auto">{wordPick(bet, ownPick)}</b>
        </p>
      )}
      {result !== null && (
        <p>
          Result <b dir="auto">{wordResult(bet, result)}</b>
        </p>
      )}
    </div>
  );
}
