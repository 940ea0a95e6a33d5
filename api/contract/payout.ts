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

/**
 * Whether a ruling's payouts are held for players to accept or dispute, given the payout of whoever ruled, if they play.
 * Refunds for all are held too when they do, since a ruling that nobody wins would hand a losing stake back.
 */
export function isRulingHeld(payouts: readonly Payout[], rulersPayout: Payout | undefined): boolean {
  const mayObject = ({ outcome }: Payout): boolean => outcome === "lost" || (outcome === "refunded" && !!rulersPayout);
  return payouts.filter(mayObject).length > (rulersPayout && mayObject(rulersPayout) ? 1 : 0);
}
