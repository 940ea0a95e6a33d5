import { and, desc, eq, gt } from "drizzle-orm";
import { lockPerson } from "../../accounts/people.ts";
import type { Attachments, Comment, NewComment } from "../../contract/schemas/comments.ts";
import { later, readClock } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { tooManyCalls } from "../../platform/http/rate-limits.ts";
import { claimKey } from "../../platform/idempotency.ts";
import { newId } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import { lockBetAs } from "../lifecycle/locked-bet.ts";
import { removePictureFiles } from "./pictures/files.ts";
import { attachPictures, deletePictures } from "./pictures/store.ts";
import { readCommentPermissions, readComments } from "./read.ts";
import { comments, pictures } from "./tables.ts";
import { mayDelete, toComment } from "./thread.ts";

export const commentRateLimit = { max: 20, withinMs: 60_000, what: "comments in one minute" };

/** Counts the user's stored rows, so the limit holds across replicas and restarts. */
async function enforceRateLimit(tx: Db, authorId: string): Promise<void> {
  const { max, withinMs, what } = commentRateLimit;
  const since = later(await readClock(tx), -withinMs);
  const [oldest] = await tx
    .select({ at: comments.createdAt })
    .from(comments)
    .where(and(eq(comments.authorId, authorId), gt(comments.createdAt, since)))
    .orderBy(desc(comments.createdAt))
    .limit(1)
    .offset(max - 1);
  if (oldest) throw tooManyCalls(what, oldest.at.getTime() - since.getTime());
}

type NewRow = Omit<typeof comments.$inferInsert, "links">;

export async function insertComment(tx: Db, row: NewRow, attached: Attachments): Promise<void> {
  await tx.insert(comments).values({ ...row, links: attached.links ?? [] });
  await attachPictures(tx, row.authorId, row.id, attached.pictures ?? []);
}

/** A comment moves no money, so it does not change the bet's version. */
export function postComment(
  { deps, caller, idempotency }: Action,
  idOrCode: string,
  body: NewComment,
): Promise<Comment> {
  const authorId = caller.userId;
  return deps.db.transaction(async (tx) => {
    const id = newId("cmt");
    const earlierId = await claimKey(tx, idempotency, id);
    // Locked, so that no comment lands on a bet while the host takes it down.
    const { bet } = await lockBetAs(tx, deps, authorId, idOrCode);
    const permissions = await readCommentPermissions(tx, bet.id, authorId);
    if (!earlierId) {
      if (permissions.isTakenDown)
        throw conflict("bet_closed", "The host took this bet down, so its thread is closed.");
      if (!permissions.mayComment)
        throw forbidden("Only this bet's players, its creator and the creator's friends can comment.");
      // Locking the user stops this from racing with their account's deletion and leaving a row behind.
      await lockPerson(tx, authorId);
      if (deps.settings.rateLimit) await enforceRateLimit(tx, authorId);
      await insertComment(tx, { id, betId: bet.id, authorId, kind: "comment", text: body.text ?? "" }, body);
      await deps.notify(tx, { kind: "commented", to: [bet.creatorId], actorId: authorId, betId: bet.id });
      await hint(tx, [bet.id]);
    }
    const [facts] = await readComments(tx, eq(comments.id, earlierId ?? id), 1);
    if (!facts || facts.row.deleted)
      throw conflict("comment_deleted", "That comment was already posted, and has since been deleted.");
    return toComment(facts, permissions, authorId);
  });
}

export async function deleteComment({ deps, caller }: Action, idOrCode: string, commentId: string): Promise<undefined> {
  const pictureIds = await deps.db.transaction(async (tx) => {
    // Locked, so that a dispute cannot open between the check and the deletion.
    const { bet } = await lockBetAs(tx, deps, caller.userId, idOrCode);
    const permissions = await readCommentPermissions(tx, bet.id, caller.userId);
    const named = and(eq(comments.id, commentId), eq(comments.betId, bet.id), eq(comments.deleted, false));
    const [row] = await tx.select().from(comments).where(named);
    if (!row) throw notFound("There is no such comment. It may have been deleted already.");
    if (row.kind !== "comment") throw forbidden("The evidence for a ruling or a dispute cannot be deleted.");
    if (!mayDelete(caller.userId, permissions, row.authorId)) {
      throw forbidden(
        permissions.isUnderVote
          ? "During a vote, only a comment's author can delete it."
          : "Only a comment's author and the bet's creator can delete it.",
      );
    }
    const ids = await deletePictures(tx, eq(pictures.commentId, commentId));
    if (permissions.isUnderVote) await tx.update(comments).set({ deleted: true, text: "", links: [] }).where(named);
    else await tx.delete(comments).where(named);
    await hint(tx, [permissions.betId]);
    return ids;
  });
  await removePictureFiles(deps.settings, pictureIds);
}
