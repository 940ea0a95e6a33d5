import { type SQL, sql } from "drizzle-orm";
import { dollarsFromCents } from "../../contract/money.ts";

/*
 * What earnings, standings and records count, wherever they are shown: each stake that was won or lost, as it now
 * stands. So a result counts from its ruling, held or disputed, just as its payout is in the wallet, and it stops
 * counting when that payout is reversed. These read the columns of `participants` by their bare names.
 */

export const isResult: SQL = sql`outcome in ('won', 'lost')`;

export const netOfResult: SQL<number> = sql`(payout_cents - participants.stake_cents)`;

/** To select over results. */
export const totals = {
  netCents: sql`coalesce(sum(${netOfResult}), 0)`.mapWith(Number),
  wins: sql`count(*) filter (where outcome = 'won')`.mapWith(Number),
  losses: sql`count(*) filter (where outcome = 'lost')`.mapWith(Number),
};

export const withNetWinnings = <Row extends { netCents: number }>({
  netCents,
  ...row
}: Row): Omit<Row, "netCents"> & { netWinnings: number } => ({ ...row, netWinnings: dollarsFromCents(netCents) });
