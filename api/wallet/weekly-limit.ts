import { DAY_MS } from "../contract/durations.ts";
import type { Cents } from "../contract/money.ts";

/* The arithmetic of a weekly limit on top-ups. Each top-up counts for seven days from when it was made. */

export const WEEK_MS = 7 * DAY_MS;

export interface TopUp {
  cents: Cents;
  atMs: number;
}

export const totalOf = (topUps: readonly TopUp[]): Cents => topUps.reduce((sum, { cents }) => sum + cents, 0);

/** When enough of the past week's top-ups, given oldest first, stop counting. Null if it fits now, or never will. */
export function whenItFits(pastWeek: readonly TopUp[], limitCents: Cents, wantedCents: Cents): Date | null {
  let overCents = totalOf(pastWeek) + wantedCents - limitCents;
  if (overCents <= 0) return null;
  for (const { cents, atMs } of pastWeek) {
    overCents -= cents;
    if (overCents <= 0) return new Date(atMs + WEEK_MS);
  }
  return null;
}

/** How much of these top-ups one account would have been allowed. */
function allowedOf(topUps: readonly TopUp[], limitCents: Cents): Cents {
  let pastWeek: TopUp[] = [];
  let allowedCents = 0;
  for (const { cents, atMs } of topUps.toSorted((one, other) => one.atMs - other.atMs)) {
    pastWeek = pastWeek.filter((earlier) => earlier.atMs + WEEK_MS > atMs);
    const fittingCents = Math.min(cents, limitCents - totalOf(pastWeek));
    if (fittingCents > 0) pastWeek.push({ cents: fittingCents, atMs });
    allowedCents += fittingCents;
  }
  return allowedCents;
}

/**
 * What two accounts gained by having a limit each. Whatever either added beyond the limit by itself, such as before the
 * host set one, is no part of it.
 */
export const gainedByBeingTwo = (one: readonly TopUp[], other: readonly TopUp[], limitCents: Cents): Cents =>
  allowedOf(one, limitCents) + allowedOf(other, limitCents) - allowedOf([...one, ...other], limitCents);
