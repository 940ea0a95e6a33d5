import type { ReactNode } from "react";
import { leadingRows, type OptionRow, wordMoreRows } from "../../api/contract/describe-rows.ts";
import type { BetPick, BetResult } from "../../api/contract/kinds/kind.ts";
import { type Asked, hasOptions, kindOf, wordPick, wordResult } from "../../api/contract/kinds/kinds.ts";
import { counted } from "../../api/contract/text.ts";
import { OptionBars } from "../kinds/option-bars.tsx";
import "./listed-picks.css";

interface ListedPicksProps {
  bet: Asked & { picksHidden: boolean };
  rows: OptionRow[];
  players: number;
  ownPick: BetPick | null;
  result?: BetResult | null;
}

/** What a bet in a list shows of its picks. It is the same for every kind of guess, so a list downloads no kind's views. */
export function ListedPicks({ bet, rows, players, ownPick, result = null }: ListedPicksProps): ReactNode {
  if (hasOptions(bet)) {
    const more = wordMoreRows(rows);
    return (
      <div className="pl-stack pl-stack--tight">
        <OptionBars rows={leadingRows(rows)} compact />
        {more && <p className="pl-muted pl-small">{more}</p>}
      </div>
    );
  }
  const guesses = players === 0 ? "No guesses yet" : counted(players, "guess", "guesses");
  return (
    <div className="pl-listed-guesses">
      <p>
        <b dir="auto">{kindOf(bet).wordAsked?.(bet.terms)}</b>
        <span className="pl-muted">{bet.picksHidden && players > 0 ? `${guesses}, hidden` : guesses}</span>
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
