import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { dbNow } from "../database/clock.ts";
import type { Db } from "../database/database.ts";
import { SWEEP_EVERY_MS, sweep } from "../database/sweep.ts";
import type { DueJob } from "../due-work.ts";
import { deliveries } from "./tables.ts";

/** An id for each row of an `insert … select`. */
export const newDeliveryId: SQL = sql`'msg_' || replace(gen_random_uuid()::text, '-', '')`;

export async function markDelivered(db: Db, ids: string[]): Promise<void> {
  await db.update(deliveries).set({ dueAt: null, failure: null }).where(inArray(deliveries.id, ids));
}

/** Drops what still waits to be sent to this user, of these kinds. */
export async function cancelDeliveries(db: Db, userId: string, kinds: string[]): Promise<void> {
  await db
    .delete(deliveries)
    .where(and(eq(deliveries.userId, userId), inArray(deliveries.kind, kinds), isNotNull(deliveries.dueAt)));
}

/** A row is kept for a week, so that its owner and the host can see what failed. */
export const sweepDeliveries: DueJob = {
  name: "sweep deliveries",
  everyMs: SWEEP_EVERY_MS,
  run: ({ db }) => sweep(db, deliveries, sql`due_at is null and created_at < ${dbNow} - interval '7 days'`),
};
