import { and, eq, isNull, ne, or, sql } from "drizzle-orm";
import { isDeleted } from "../../accounts/people.ts";
import type { Merge } from "../../accounts/personal-data.ts";
import { HOUR_MS } from "../../contract/durations.ts";
import type { Db } from "../../platform/database/database.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { hint } from "../../platform/live/hints.ts";
import { bets } from "../tables.ts";
import { removeFilesWithoutRows } from "./pictures/store.ts";
import { picturePath } from "./read.ts";
import { type CommentRow, comments, pictures } from "./tables.ts";

export async function mergeComments(tx: Db, { from, into }: Merge): Promise<void> {
  await tx.update(comments).set({ authorId: into }).where(eq(comments.authorId, from));
  await tx.update(pictures).set({ ownerId: into }).where(eq(pictures.ownerId, from));
}

const betIsFinal = sql`exists (select from bets b where b.id = ${comments.betId} and b.final_at is not null)`;

/**
 * Erases a deleted user's comments. Their evidence stays until its bet is final, because the other players accept,
 * dispute or vote by it. `sweepEvidenceOfDeletedAccounts` then deletes it.
 */
export async function eraseCommentsBy(tx: Db, userId: string): Promise<void> {
  const erased = await tx
    .delete(comments)
    .where(and(eq(comments.authorId, userId), or(eq(comments.kind, "comment"), betIsFinal)))
    .returning({ betId: comments.betId });
  await tx.delete(pictures).where(and(eq(pictures.ownerId, userId), isNull(pictures.commentId)));
  await hint(tx, [...new Set(erased.map(({ betId }) => betId))]);
}

/** Erases the comments, evidence and pictures of a bet that the host takes down. */
export async function eraseCommentsOn(tx: Db, betId: string): Promise<void> {
  await tx.delete(comments).where(eq(comments.betId, betId));
  await hint(tx, [betId]);
}

export const sweepEvidenceOfDeletedAccounts: DueJob = {
  name: "sweep the evidence of deleted accounts",
  everyMs: HOUR_MS,
  async run(deps) {
    await deps.db.delete(comments).where(and(ne(comments.kind, "comment"), isDeleted(comments.authorId), betIsFinal));
    await removeFilesWithoutRows(deps);
  },
};

interface OwnComment {
  id: string;
  betId: string;
  question: string;
  kind: CommentRow["kind"];
  text: string;
  links: string[];
  /** Paths on this site, which serve the pictures for as long as the comment stands. */
  pictures: string[];
  createdAt: string;
}

/** Returns all of a user's comments and evidence, oldest first. */
export async function exportComments(db: Db, userId: string): Promise<OwnComment[]> {
  const { id, betId, kind, text, links, createdAt } = comments;
  const pictureIds = sql<
    string[]
  >`array(select p.id from pictures p where p.comment_id = comments.id order by position)`;
  const rows = await db
    .select({ id, betId, question: bets.question, kind, text, links, pictures: pictureIds, createdAt })
    .from(comments)
    .innerJoin(bets, eq(bets.id, betId))
    .where(and(eq(comments.authorId, userId), eq(comments.deleted, false)))
    .orderBy(comments.place);
  return rows.map((row) => ({
    ...row,
    pictures: row.pictures.map(picturePath),
    createdAt: row.createdAt.toISOString(),
  }));
}
