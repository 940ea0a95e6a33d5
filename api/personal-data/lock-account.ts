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
 * For joining an account to another, or deleting it. Bets first, like everything else, then the person; wallets come last.
 * Such work touches too many rows for one order to cover them all. So once it holds the bets it waits for no lock long
 * enough to deadlock a join or a settlement: it gives way, and `retryOnLockTimeout` starts it again.
 */
export async function lockWholeAccount(tx: Db, userId: string): Promise<UserRow> {
  await lockBetsOf(tx, userId);
  await tx.execute(sql`set local lock_timeout = '250ms'`);
  const person = await lockPersonExclusively(tx, userId);
  // Again, for any that they joined or made before they were frozen.
  await lockBetsOf(tx, userId);
  return person;
}

export async function retryOnLockTimeout<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    // Two that gave way to each other at the same moment would otherwise meet again on every try.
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
