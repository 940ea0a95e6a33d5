import { and, eq, lt, sql } from "drizzle-orm";
import { dbNow } from "./database/clock.ts";
import { type Db, rowsOf } from "./database/database.ts";
import { databaseFault } from "./database/faults.ts";
import { SWEEP_EVERY_MS, sweep } from "./database/sweep.ts";
import type { DueJob } from "./due-work.ts";
import { Refusal } from "./errors.ts";
import { idempotencyKeys } from "./tables.ts";

export interface Idempotency {
  userId: string;
  key: string;
  requestHash: string;
}

export const idempotencyMismatch = (): Refusal =>
  new Refusal(422, "idempotency_mismatch", "This Idempotency-Key was already used for a different request.");

/**
 * Claims a key for an effect, as the first step of the transaction that makes the effect, so a failure stores nothing.
 * Returns the earlier effect's id when this is a repeat. A duplicate that is still running is waited for.
 */
export async function claimKey(tx: Db, idempotency: Idempotency | undefined, effectId: string): Promise<string | null> {
  if (!idempotency) return null;
  const { userId, key, requestHash } = idempotency;
  try {
    const [row] = await rowsOf<{ earlier: string | null }>(
      tx,
      sql`select claim_key(${userId}, ${key}, ${requestHash}, ${effectId}) as earlier`,
    );
    return row?.earlier ?? null;
  } catch (error) {
    throw databaseFault(error)?.message === "idempotency_mismatch" ? idempotencyMismatch() : error;
  }
}

/** Replaces a claimed key's effect, for an effect that is known only once the work is done. */
export async function recordEffect(tx: Db, idempotency: Idempotency | undefined, effectId: string): Promise<void> {
  if (!idempotency) return;
  const isClaimed = and(eq(idempotencyKeys.userId, idempotency.userId), eq(idempotencyKeys.key, idempotency.key));
  await tx.update(idempotencyKeys).set({ effectId }).where(isClaimed);
}

/** A receipt is read before anyone is signed in, or after their session has ended, so it belongs to no user. */
const NOBODY = "";

/**
 * The note that a call succeeded, for a call that signs in or ends something and so cannot claim its key as a user.
 * All three parts are hashes.
 */
export type Receipt = Pick<typeof idempotencyKeys.$inferSelect, "key" | "requestHash" | "effectId">;

export async function findReceipt(db: Db, key: string): Promise<Receipt | undefined> {
  const [receipt] = await db
    .select()
    .from(idempotencyKeys)
    .where(and(eq(idempotencyKeys.userId, NOBODY), eq(idempotencyKeys.key, key)));
  return receipt;
}

export async function saveReceipt(db: Db, receipt: Receipt): Promise<void> {
  await db
    .insert(idempotencyKeys)
    .values({ userId: NOBODY, ...receipt })
    .onConflictDoUpdate({ target: [idempotencyKeys.userId, idempotencyKeys.key], set: receipt });
}

/** Copies keys to the merged account, so that a retry acts once. The originals stay for requests still running. */
export async function mergeKeys(tx: Db, from: string, into: string): Promise<void> {
  await tx.execute(sql`
    insert into idempotency_keys (user_id, key, request_hash, effect_id, created_at)
    select ${into}, key, request_hash, effect_id, created_at from idempotency_keys where user_id = ${from}
    on conflict do nothing`);
}

export async function forgetKeysOf(tx: Db, userId: string): Promise<void> {
  await tx.delete(idempotencyKeys).where(eq(idempotencyKeys.userId, userId));
}

export const sweepKeys: DueJob = {
  name: "sweep idempotency keys",
  everyMs: SWEEP_EVERY_MS,
  async run({ db }) {
    await sweep(db, idempotencyKeys, lt(idempotencyKeys.createdAt, sql`${dbNow} - interval '48 hours'`));
  },
};
