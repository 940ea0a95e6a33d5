import { eq, sql } from "drizzle-orm";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { Refusal } from "../platform/errors.ts";
import { hint } from "../platform/live/hints.ts";
import { sessions, users } from "./tables.ts";

/** The status is not 401, because a client would then only try to sign in again. */
export const accountSuspended = (): Refusal =>
  new Refusal(403, "account_suspended", "This account is suspended. Ask whoever runs this Potluck to restore it.");

/**
 * Ends the user's sessions, and `startSession` refuses new ones, so no other code needs to check for suspension. Their
 * links and codes stay, so that using one gives the real reason. Returns how many sessions ended.
 */
export function suspend(db: Db, userId: string): Promise<number> {
  return db.transaction(async (tx) => {
    // The user is updated first, because `startSession` waits for this row's lock.
    await tx
      .update(users)
      .set({ suspendedAt: sql`coalesce(${users.suspendedAt}, ${dbNow})` })
      .where(eq(users.id, userId));
    const ended = await tx.delete(sessions).where(eq(sessions.userId, userId)).returning({ id: sessions.id });
    await hint(tx, [userId]);
    return ended.length;
  });
}

export async function unsuspend(db: Db, userId: string): Promise<void> {
  await db.update(users).set({ suspendedAt: null }).where(eq(users.id, userId));
}
