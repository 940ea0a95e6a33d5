import { and, eq, isNull, ne, or, sql } from "drizzle-orm";
import { isDeleted } from "../../accounts/people.ts";
import { HOUR_MS } from "../../contract/durations.ts";
import type { Db } from "../../platform/database/database.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { hint } from "../../platform/live/hints.ts";
import { comments, pictures } from "./tables.ts";

const betIsFinal = sql`exists (select from bets b where b.id = ${comments.betId} and b.final_at is not null)`;

/**
 * For an account's deletion. Evidence on a bet whose money can still move stays until it cannot, because the others
 * accept, dispute or vote by it. `sweepLeftEvidence` then takes that too.
 */
export async function eraseCommentsBy(tx: Db, userId: string): Promise<void> {
  const erased = await tx
    .delete(comments)
    .where(and(eq(comments.authorId, userId), or(eq(comments.kind, "comment"), betIsFinal)))
    .returning({ betId: comments.betId });
  await tx.delete(pictures).where(and(eq(pictures.ownerId, userId), isNull(pictures.commentId)));
  await hint(tx, [...new Set(erased.map(({ betId }) => betId))]);
}

/** For a bet that the host takes down: its whole thread goes, with the evidence and every picture. */
export async function eraseCommentsOn(tx: Db, betId: string): Promise<void> {
  await tx.delete(comments).where(eq(comments.betId, betId));
  await hint(tx, [betId]);
}

export const sweepLeftEvidence: DueJob = {
  name: "sweep the evidence of deleted accounts",
  everyMs: HOUR_MS,
  async run({ db }) {
    await db.delete(comments).where(and(ne(comments.kind, "comment"), isDeleted(comments.authorId), betIsFinal));
  },
};
