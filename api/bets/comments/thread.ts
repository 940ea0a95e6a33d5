import { and, eq, lt, type SQL, sql } from "drizzle-orm";
import type { Comment, Thread, ThreadQuery } from "../../contract/schemas/comments.ts";
import { hasBlocked } from "../../friends/relations.ts";
import type { Db } from "../../platform/database/database.ts";
import {
  authorIsNotSuspended,
  type CommentFacts,
  type CommentPermissions,
  readCommentPermissions,
  readComments,
  toCommentContent,
} from "./read.ts";
import { comments } from "./tables.ts";

/** During a vote the comments are the voters' case, and the creator is one side of it. */
export const mayDelete = (userId: string, { creatorId, isUnderVote }: CommentPermissions, authorId: string): boolean =>
  userId === authorId || (userId === creatorId && !isUnderVote);

export const toComment = (facts: CommentFacts, permissions: CommentPermissions, viewerId: string): Comment => ({
  ...toCommentContent(facts),
  deleted: facts.row.deleted,
  canDelete: !facts.row.deleted && mayDelete(viewerId, permissions, facts.row.authorId),
});

/**
 * A blocked user is not shown the block: their own comments look posted, and they still see everyone else's.
 * The creator's blocks hide comments from everyone, but not during a vote, when that would silence a voter.
 */
function shownTo(viewerId: string, { betId, creatorId, isUnderVote }: CommentPermissions): SQL | undefined {
  const author = comments.authorId;
  const isBlocked = sql`(${hasBlocked(viewerId, author)} or (${!isUnderVote} and not ${comments.deleted} and ${hasBlocked(creatorId, author)}))`;
  return and(
    eq(comments.betId, betId),
    eq(comments.kind, "comment"),
    authorIsNotSuspended,
    sql`(${author} = ${viewerId} or not ${isBlocked})`,
  );
}

export async function readThread(db: Db, viewerId: string, idOrCode: string, query: ThreadQuery): Promise<Thread> {
  const permissions = await readCommentPermissions(db, idOrCode, viewerId);
  const shown = shownTo(viewerId, permissions);
  const [found, total] = await Promise.all([
    readComments(db, and(shown, lt(comments.place, query.before)), query.limit + 1),
    db.$count(comments, shown),
  ]);
  const page = found.slice(0, query.limit);
  return {
    comments: page.map((facts) => toComment(facts, permissions, viewerId)),
    total,
    earlier: found.length > page.length ? (page.at(-1)?.row.place ?? null) : null,
    canComment: permissions.mayComment && !permissions.isTakenDown,
  };
}
