import { and, eq, lt, type SQL, sql } from "drizzle-orm";
import { lockPerson } from "../../accounts/people.ts";
import type { Comment, NewComment, Thread, ThreadQuery } from "../../contract/schemas/comments.ts";
import { hasBlocked } from "../../friends/relations.ts";
import type { Db } from "../../platform/database/database.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { claimKey } from "../../platform/idempotency.ts";
import { newId } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import { lockBet } from "../lifecycle/locked-bet.ts";
import { insertComment } from "./insert-comment.ts";
import { requirePace } from "./pace.ts";
import { type CommentFacts, toCommentContent } from "./present.ts";
import { authorInGoodStanding, type CommentPermissions, readCommentPermissions, readComments } from "./read.ts";
import { comments } from "./tables.ts";

export const commentPace = { most: 20, withinMs: 60_000, what: "comments in one minute" };

const mayDelete = (userId: string, { creatorId }: CommentPermissions, authorId: string): boolean =>
  userId === authorId || userId === creatorId;

const toComment = (facts: CommentFacts, venue: CommentPermissions, viewerId: string): Comment => ({
  ...toCommentContent(facts),
  canDelete: mayDelete(viewerId, venue, facts.row.authorId),
});

/** Nobody learns that they were blocked: their own comments look posted, and they still see everyone else's. */
function shownTo(viewerId: string, { betId, creatorId }: CommentPermissions): SQL | undefined {
  const author = comments.authorId;
  const isBlocked = sql`(${hasBlocked(viewerId, author)} or ${hasBlocked(creatorId, author)})`;
  return and(
    eq(comments.betId, betId),
    eq(comments.kind, "comment"),
    authorInGoodStanding,
    sql`(${author} = ${viewerId} or not ${isBlocked})`,
  );
}

export async function readThread(db: Db, viewerId: string, idOrCode: string, query: ThreadQuery): Promise<Thread> {
  const venue = await readCommentPermissions(db, idOrCode, viewerId);
  const shown = shownTo(viewerId, venue);
  const [found, total] = await Promise.all([
    readComments(db, and(shown, lt(comments.place, query.before)), query.limit + 1),
    db.$count(comments, shown),
  ]);
  const page = found.slice(0, query.limit);
  return {
    comments: page.map((facts) => toComment(facts, venue, viewerId)),
    total,
    earlier: found.length > page.length ? (page.at(-1)?.row.place ?? null) : null,
    canComment: venue.belongs && !venue.isTakenDown,
  };
}

/** Talk moves no money, so it makes no new version of the bet. */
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
    const { bet } = await lockBet(tx, deps, idOrCode);
    const venue = await readCommentPermissions(tx, bet.id, authorId);
    if (!earlierId) {
      if (venue.isTakenDown) throw conflict("bet_closed", "The host took this bet down, so its thread is closed.");
      if (!venue.belongs)
        throw forbidden("Only this bet's players, its creator and the creator's friends can comment.");
      // Takes turns with the account's deletion, so that nothing is stored after its talk was erased.
      await lockPerson(tx, authorId);
      if (deps.settings.rateLimit) await requirePace(tx, comments, eq(comments.authorId, authorId), commentPace);
      await insertComment(tx, { id, betId: bet.id, authorId, kind: "comment", text: body.text ?? "" }, body);
      await hint(tx, [bet.id]);
    }
    const [facts] = await readComments(tx, eq(comments.id, earlierId ?? id), 1);
    if (!facts) throw conflict("comment_deleted", "That comment was already posted, and has since been deleted.");
    return toComment(facts, venue, authorId);
  });
}

export async function deleteComment({ deps, caller }: Action, idOrCode: string, commentId: string): Promise<undefined> {
  await deps.db.transaction(async (tx) => {
    const venue = await readCommentPermissions(tx, idOrCode, caller.userId);
    const named = and(eq(comments.id, commentId), eq(comments.betId, venue.betId));
    const [row] = await tx.select().from(comments).where(named);
    if (!row) throw notFound("There is no such comment. It may have been deleted already.");
    if (row.kind !== "comment") throw forbidden("The evidence for a ruling or a dispute cannot be deleted.");
    if (!mayDelete(caller.userId, venue, row.authorId)) {
      throw forbidden("Only a comment's author and the bet's creator can delete it.");
    }
    await tx.delete(comments).where(named);
    await hint(tx, [venue.betId]);
  });
}
