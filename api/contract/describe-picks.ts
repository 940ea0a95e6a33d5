import { standingResult } from "./describe-rows.ts";
import type { BetPick, BetResult } from "./kinds/kind.ts";
import { hasOptions, isSameResult, scoreOf, wordPick } from "./kinds/kinds.ts";
import { bestScore } from "./payout.ts";
import type { Bet } from "./schemas/bets.ts";

/** Everyone who made the same pick. */
export interface PickGroup {
  pick: BetPick;
  count: number;
  /** The dollars that they staked between them. */
  staked: number;
}

/** Every pick that somebody made, of any kind. Empty while picks are hidden. */
export function pickGroups(bet: Bet): PickGroup[] {
  if (!hasOptions(bet)) return bet.guesses.map(({ pick, count }) => ({ pick, count, staked: count * bet.stake }));
  return bet.options
    .filter(({ voteCount }) => voteCount > 0)
    .map(({ id, voteCount }) => ({ pick: id, count: voteCount, staked: bet.optionStakes[id] ?? 0 }));
}

/** The picks that win if this is the result. */
export function winningGroups(bet: Bet, result: BetResult | null): PickGroup[] {
  if (result === null) return [];
  const groups = pickGroups(bet);
  const best = bestScore(groups.map(({ pick }) => scoreOf(bet, pick, result)));
  return groups.filter(({ pick }) => best !== null && scoreOf(bet, pick, result) === best);
}

/** A pool's winners are those who lead its table, by the results that are entered. */
export const countWinners = (bet: Bet, result = bet.result): number =>
  bet.pool?.leaders ?? winningGroups(bet, result).reduce((sum, { count }) => sum + count, 0);

/** One guess, as a number line, a calendar strip, a grid of scores or a chat card draws it. */
export interface GuessRow {
  pick: BetPick;
  text: string;
  count: number;
  /** Those who made it and whom the viewer may see. There may be fewer than `count`. */
  backers: Bet["entries"];
  isPicked: boolean;
  isWinner: boolean;
}

/** In rising order. While picks are hidden, it holds only the viewer's own. */
export function guessRows(bet: Bet): GuessRow[] {
  const own = bet.viewer?.pick ?? null;
  const guesses = bet.picksHidden && own !== null ? [{ pick: own, count: 1 }] : bet.guesses;
  const winners = new Set(winningGroups(bet, standingResult(bet)).map(({ pick }) => pick));
  const backers = new Map<string, Bet["entries"]>();
  for (const entry of bet.entries) backers.set(String(entry.pick), [...(backers.get(String(entry.pick)) ?? []), entry]);
  return guesses.map(({ pick, count }) => ({
    pick,
    text: wordPick(bet, pick),
    count,
    backers: backers.get(String(pick)) ?? [],
    isPicked: isSameResult(pick, own),
    isWinner: winners.has(pick),
  }));
}

/** Says how many picks or guesses there are, and when they will be shown. */
export function wordHidden(bet: Bet): string {
  const { participantCount: count, status } = bet;
  const [one, many] = hasOptions(bet) ? ["pick", "picks"] : ["guess", "guesses"];
  const subject =
    count === 1 ? `1 ${one} is` : `${count > 0 ? `${count.toLocaleString("en-US")} ` : "All "}${many} are`;
  return `${subject} hidden${status === "cancelled" ? "" : " until betting closes"}.`;
}
