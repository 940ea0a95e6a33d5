import type { BetPick } from "./kinds/kind.ts";
import type { Cents } from "./money.ts";

export type Outcome = "won" | "lost" | "refunded";

export interface ScoredStake {
  stakeCents: Cents;
  /** What the bet's kind makes of this player's pick, given the result. Null cannot win. */
  score: number | null;
}

export interface Payout {
  outcome: Outcome;
  payoutCents: Cents;
}

const sum = (amounts: readonly Cents[]): Cents => amounts.reduce((total, cents) => total + cents, 0);

/** Null when nobody wins. */
export const bestScore = (scores: readonly (number | null)[]): number | null =>
  scores.reduce((best, score) => (score !== null && (best === null || score > best) ? score : best), null);

/** A winner's part of the pot, rounded down. The last winner to join gets exactly this, and no leftover cent. */
export const shareOfPot = (potCents: Cents, stakeCents: Cents, winningStakesCents: Cents): Cents =>
  Math.floor((potCents * stakeCents) / winningStakesCents);

/** Leftover cents go one each to the earliest joiners, so the shares always add up to the pot. */
export function splitPot(potCents: Cents, winningStakes: readonly Cents[]): Cents[] {
  const winningStakesCents = sum(winningStakes);
  const shares = winningStakes.map((stakeCents) => shareOfPot(potCents, stakeCents, winningStakesCents));
  const leftoverCents = potCents - sum(shares);
  return shares.map((cents, place) => cents + (place < leftoverCents ? 1 : 0));
}

/** Who gets what, given every stake in order of joining. The best score wins; with no winner, all are refunded. */
export function payoutsFor(stakes: readonly ScoredStake[]): Payout[] {
  const best = bestScore(stakes.map(({ score }) => score));
  if (best === null) return stakes.map(({ stakeCents }) => ({ outcome: "refunded", payoutCents: stakeCents }));
  const shares = splitPot(
    sum(stakes.map(({ stakeCents }) => stakeCents)),
    stakes.filter(({ score }) => score === best).map(({ stakeCents }) => stakeCents),
  );
  let place = 0;
  return stakes.map(({ score }) =>
    score === best ? { outcome: "won", payoutCents: shares[place++] ?? 0 } : { outcome: "lost", payoutCents: 0 },
  );
}

interface Paid {
  pick: BetPick;
  outcome: Outcome;
}

/**
 * Whether even the winners accept or dispute a ruling: when whoever ruled plays, and the winners' picks differ.
 * Otherwise a loser could rule a tie, and nobody would be left to object.
 */
export function doWinnersAnswer(players: readonly Paid[], ruler: Paid | undefined): boolean {
  const winningPicks = players.filter(({ outcome }) => outcome === "won").map(({ pick }) => JSON.stringify(pick));
  return ruler !== undefined && new Set(winningPicks).size > 1;
}

/** Whether a player with this outcome is asked to accept or dispute a held ruling. */
export const mayObject = ({ winnersAnswer }: { winnersAnswer: boolean }, outcome: Outcome | null): boolean =>
  outcome !== "won" || winnersAnswer;

/**
 * Whether a ruling's payouts are held for players to accept or dispute. `ruler` is whoever ruled, if among `players`.
 * Refunds for all are held too when they are, since a ruling that nobody wins would hand a losing stake back.
 */
export function isRulingHeld(players: readonly Paid[], ruler: Paid | undefined): boolean {
  if (!ruler) return players.some(({ outcome }) => outcome === "lost");
  const ruling = { winnersAnswer: doWinnersAnswer(players, ruler) };
  return players.some((player) => player !== ruler && mayObject(ruling, player.outcome));
}
