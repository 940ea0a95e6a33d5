import { and, eq, gt, lte, type SQL, sql } from "drizzle-orm";
import { HOUR_MS } from "../../contract/durations.ts";
import { dbNow, later } from "../../platform/database/clock.ts";
import { type Db, onlyRow, rowsOf } from "../../platform/database/database.ts";
import { betEvents, changeReaders } from "../tables.ts";

/** An event bears the time at which its bet was locked, and is seen only once its transaction has committed. */
const COMMIT_LAG_MS = 60_000;
/** Mends whatever took longer than that to commit. */
const FULL_PASS_MS = HOUR_MS;
/** A reader that comes every second need not write every second. */
const BOOKMARK_MS = 10_000;

export interface Period {
  from: Date;
  to: Date;
}

export const shifted = ({ from, to }: Period, byMs: number): Period => ({
  from: later(from, byMs),
  to: later(to, byMs),
});

/** The ids of the bets that got a new version, some more than once. */
export const betsChangedIn = ({ from, to }: Period): SQL =>
  sql`select bet_id from ${betEvents} where ${and(gt(betEvents.createdAt, from), lte(betEvents.createdAt, to))}`;

/**
 * Keeps something that is derived from bets up to date, at the cost of what changed and not of all there is.
 * `update` gets the period that it has yet to cover, or none when it must cover everything. Periods overlap.
 * Replicas share one bookmark for each `reader`, and one that finds another at work does nothing.
 */
export function syncWithBetChanges(
  db: Db,
  reader: string,
  update: (tx: Db, period: Period | undefined) => Promise<unknown>,
): Promise<void> {
  return db.transaction(async (tx) => {
    const turn = sql`select pg_try_advisory_xact_lock(hashtext(${reader})) as mine, ${dbNow} as time`;
    const { mine, time } = onlyRow(await rowsOf<{ mine: boolean; time: string }>(tx, turn));
    if (!mine) return;
    const now = new Date(time);
    const [last] = await tx.select().from(changeReaders).where(eq(changeReaders.name, reader));
    const isRecent = last && last.readAt <= now && now < later(last.readAllAt, FULL_PASS_MS);

    await update(tx, isRecent ? { from: later(last.readAt, -COMMIT_LAG_MS), to: now } : undefined);
    if (isRecent && now < later(last.readAt, BOOKMARK_MS)) return;
    const bookmark = { readAt: now, readAllAt: isRecent ? last.readAllAt : now };
    await tx
      .insert(changeReaders)
      .values({ name: reader, ...bookmark })
      .onConflictDoUpdate({ target: changeReaders.name, set: bookmark });
  });
}
