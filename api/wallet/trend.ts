import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { netOfResult } from "../bets/queries/results.ts";
import { bets, participants } from "../bets/tables.ts";
import { dollarsFromCents } from "../contract/money.ts";
import type { WalletTrend } from "../contract/schemas/wallet.ts";
import { statementOf } from "../ledger/statement.ts";
import { type Db, inSnapshot } from "../platform/database/database.ts";

const MAX_POINTS = 120;

/** Picks evenly spaced points, always including the first and the last. */
function downsample<Point>(points: Point[]): Point[] {
  if (points.length <= MAX_POINTS) return points;
  const step = (points.length - 1) / (MAX_POINTS - 1);
  return Array.from({ length: MAX_POINTS }, (_, index) => points[Math.round(index * step)] as Point);
}

/** A fee is the transfer after its deposit. The two are one change, since nobody ever had the balance between them. */
function withFeesTakenOff<Row extends { cents: number; type: string }>(rows: Row[]): Row[] {
  const changes: Row[] = [];
  for (const row of rows) {
    const deposit = row.type === "fee" && changes.pop();
    changes.push(deposit ? { ...deposit, cents: deposit.cents + row.cents } : row);
  }
  return changes;
}

/**
 * A stake in escrow still counts as its owner's, so only deposits, fees, withdrawals and current results move the line.
 */
export const readTrend = (db: Db, userId: string): Promise<WalletTrend> =>
  inSnapshot(db, async (snapshot) => {
    const statement = statementOf(snapshot, userId);
    const funds = await snapshot
      .select({ at: statement.createdAt, cents: statement.signedCents, type: statement.type })
      .from(statement)
      .where(inArray(statement.type, ["deposit", "fee", "withdrawal"]))
      .orderBy(statement.sequence);
    const results = await snapshot
      .select({
        at: sql`${bets.resolvedAt}`.mapWith(bets.createdAt),
        cents: netOfResult,
      })
      .from(participants)
      .innerJoin(bets, eq(bets.id, participants.betId))
      .where(and(eq(participants.userId, userId), isNotNull(bets.resolvedAt)));

    const changes = [
      ...withFeesTakenOff(funds).map((row) => ({ ...row, wonCents: 0 })),
      ...results.map((row) => ({ ...row, wonCents: row.cents })),
    ];
    let balanceCents = 0;
    let netCents = 0;
    const points = changes
      .sort((one, other) => one.at.getTime() - other.at.getTime())
      .map(({ at, cents, wonCents }) => {
        balanceCents += cents;
        netCents += wonCents;
        return {
          at: at.toISOString(),
          balance: dollarsFromCents(balanceCents),
          netWinnings: dollarsFromCents(netCents),
        };
      });
    return { points: downsample(points) };
  });
