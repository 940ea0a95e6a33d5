import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { lockPersonExclusively } from "../accounts/personal-data.ts";
import type { UserRow } from "../accounts/tables.ts";
import { lockBetsOf } from "../bets/merge.ts";
import type { Db } from "../platform/database/database.ts";
import { databaseFault } from "../platform/database/faults.ts";
import { conflict } from "../platform/errors.ts";

const TRIES = 8;
const LONGEST_PAUSE_MS = 200;
const LOCK_TIMED_OUT = "55P03";
const DEADLOCK = "40P01";

/**
 * Locks an account for merging or deleting it: bets first, as everywhere else, then the user, and wallets last. Such
 * work touches too many rows for one lock order to cover. So once the bets are locked, a short lock timeout makes this
 * transaction fail before it can deadlock a join or a settlement, and `retryOnLockTimeout` retries it.
 */
export async function lockWholeAccount(tx: Db, userId: string): Promise<UserRow> {
  await lockBetsOf(tx, userId);
  await tx.execute(sql`set local lock_timeout = '250ms'`);
  const person = await lockPersonExclusively(tx, userId);
  // This second pass covers bets that the user joined or made before their row was locked.
  await lockBetsOf(tx, userId);
  return person;
}

export async function retryOnLockTimeout<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    // The pause is random, or two transactions that timed out on each other would collide on every retry.
    if (tries > 0) await sleep(Math.random() * LONGEST_PAUSE_MS);
    try {
      return await db.transaction(work);
    } catch (error) {
      const code = databaseFault(error)?.code;
      if (code !== LOCK_TIMED_OUT && code !== DEADLOCK) throw error;
    }
  }
  throw conflict("account_busy", "This account is busy just now, and nothing has changed. Please try again.");
}
