import { describeBet } from "../../../api/contract/describe-bet.ts";
import { guessRows } from "../../../api/contract/describe-picks.ts";
import type { OptionRow } from "../../../api/contract/describe-rows.ts";
import { type Asked, kindOf } from "../../../api/contract/kinds/kinds.ts";
import { formatDollars } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { shorten } from "./fit-text.ts";
import type { Line } from "./message.ts";
import { typedInputs } from "./pick-input.ts";

const BAR_CELLS = 8;
const NAMES_SHOWN = 4;
const NAME_UNITS = 24;

export function names(people: { name: string }[], total: number = people.length): string {
  const shown = people.slice(0, NAMES_SHOWN).map(({ name }) => shorten(name, NAME_UNITS));
  return shown.join(", ") + (shown.length > 0 && total > shown.length ? ` and ${total - shown.length} more` : "");
}

/** An option or a guess, and who is on it. */
export interface PickRow {
  lines: Line[];
  isWinner: boolean;
  /** Where not all rows fit, the heaviest are shown. */
  weight: number;
}

const heading = ({ text, isWinner }: { text: string; isWinner: boolean }): Line => [
  isWinner ? "🏆 " : "",
  { bold: text },
];

function optionLines(bet: Bet, row: OptionRow): Line[] {
  const { id, text, count, staked, share, percent, backers } = row;
  const { challenge } = bet;
  if (count === null) return [["• ", { bold: text }]];
  if (challenge) {
    const [person, stake] = id === challenge.option ? [challenge.opponent, challenge.stake] : [bet.creator, bet.stake];
    return [heading(row), [`${person ? names([person]) : "Anyone"} · ${formatDollars(stake)}`]];
  }
  const filled = Math.round(share * BAR_CELLS);
  const bar = "▰".repeat(filled) + "▱".repeat(BAR_CELLS - filled);
  const figures = `${bar} ${percent ?? 0}% (${staked === null ? count : formatDollars(staked)})`;
  return [heading(row), [[figures, names(backers, count)].filter(Boolean).join(" · ")]];
}

/** Every option, or every guess that has been shown. These go to a whole channel, so no viewer's own pick is in them. */
export function pickRows(readByAnyone: Bet): PickRow[] {
  const bet = { ...readByAnyone, viewer: null };
  return [
    ...describeBet(bet).rows.map((row) => ({
      lines: optionLines(bet, row),
      isWinner: row.isWinner,
      weight: row.share,
    })),
    ...guessRows(bet).map((row) => ({
      lines: [[...heading(row), ` · ${names(row.backers, row.count) || row.count}`]],
      isWinner: row.isWinner,
      weight: row.count,
    })),
  ];
}

/** What to guess and how it is won. A bet with options needs neither. */
export function guessingLines(bet: Asked): Line[] {
  const input = typedInputs[bet.kind];
  return input ? [[`Guess ${input.asks(bet.terms)}. ${kindOf(bet).howToWin?.(bet.terms) ?? ""}`]] : [];
}
