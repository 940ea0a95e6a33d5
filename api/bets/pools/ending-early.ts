import { and, eq, gt } from "drizzle-orm";
import { conflict, forbidden } from "../../platform/errors.ts";
import { findParticipant, type LockedBet } from "../lifecycle/locked-bet.ts";
import { isLocked, readQuestions } from "./questions.ts";
import { poolQuestions, poolSheets } from "./tables.ts";

/* Closing, cancelling and leaving a pool. Nobody with a stake may do so once they can see how it is going. */

export async function lockAllQuestions(locked: LockedBet, userId: string): Promise<void> {
  const { tx, bet, now } = locked;
  if (await findParticipant(locked, userId))
    throw forbidden("Only someone with no stake in a pool can close it early.");
  await tx
    .update(poolQuestions)
    .set({ locksAt: now })
    .where(and(eq(poolQuestions.betId, bet.id), gt(poolQuestions.locksAt, now)));
}

export async function requireMayCancelPool(locked: LockedBet, userId: string): Promise<void> {
  const { tx, bet, now } = locked;
  if (bet.kind !== "pool" || !(await findParticipant(locked, userId))) return;
  if ((await readQuestions(tx, bet.id)).some((question) => isLocked(question, now))) {
    throw forbidden("A question has locked, so only someone with no stake in this pool can cancel it.");
  }
}

export async function withdrawSheets({ tx, bet, now }: LockedBet, userId: string, joinedAt: Date): Promise<void> {
  if ((await readQuestions(tx, bet.id)).some((question) => isLocked(question, now) && question.locksAt >= joinedAt)) {
    throw conflict("undo_expired", "A question has locked since you joined, so your place in this pool is final.");
  }
  await tx.delete(poolSheets).where(and(eq(poolSheets.betId, bet.id), eq(poolSheets.userId, userId)));
}
