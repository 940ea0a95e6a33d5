import { desc, eq, type SQL, sql } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { CommentContent, Picture } from "../../contract/schemas/comments.ts";
import type { KindName } from "../../contract/vocabulary.ts";
import { areFriends } from "../../friends/relations.ts";
import type { Db } from "../../platform/database/database.ts";
import { readableBet } from "../access.ts";
import { noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import { type CommentRow, comments } from "./tables.ts";

type PictureFacts = Pick<Picture, "id" | "width" | "height">;

export const picturePath = (id: string): string => `/api/pictures/${id}`;

export const toPicture = ({ id, width, height }: PictureFacts): Picture => ({
  id,
  url: picturePath(id),
  thumbnailUrl: `${picturePath(id)}/thumbnail`,
  width,
  height,
});

export interface CommentFacts {
  row: CommentRow;
  authorName: string;
  pictures: PictureFacts[] | null;
}

export const toCommentContent = ({ row, authorName, pictures }: CommentFacts): CommentContent => ({
  id: row.id,
  author: toPerson({ id: row.authorId, name: authorName }),
  text: row.text,
  links: row.links,
  pictures: (pictures ?? []).map(toPicture),
  createdAt: row.createdAt.toISOString(),
});

export interface CommentPermissions {
  betId: string;
  kind: KindName;
  creatorId: string;
  /**
   * True for the creator, their friends, the players, the judge and an opponent. Anyone else can only read.
   */
  mayComment: boolean;
  isTakenDown: boolean;
  isUnderVote: boolean;
}

/** Reads what decides whether this user may post and delete comments on a bet. */
export async function readCommentPermissions(db: Db, idOrCode: string, userId: string): Promise<CommentPermissions> {
  const mayComment = sql<boolean>`(${userId} in (bets.creator_id, bets.judge_id, bets.opponent_id)) is true
    or ${areFriends(userId, sql`bets.creator_id`)}
    or exists (select from participants p where p.bet_id = bets.id and p.user_id = ${userId})`;
  const [bet] = await db
    .select({
      betId: bets.id,
      kind: bets.kind,
      creatorId: bets.creatorId,
      mayComment,
      removedAt: bets.removedAt,
      status: bets.status,
    })
    .from(bets)
    .where(readableBet(userId, idOrCode));
  if (!bet) throw noSuchBet();
  return { ...bet, isTakenDown: bet.removedAt !== null, isUnderVote: bet.status === "disputed" };
}

/** A user's comments are hidden for as long as they are suspended. */
export const authorIsNotSuspended = sql`not exists (
  select from users a where a.id = ${comments.authorId} and a.suspended_at is not null)`;

const picturesOfRow = sql<PictureFacts[] | null>`(
  select json_agg(json_build_object('id', p.id, 'width', p.width, 'height', p.height) order by p.position)
  from pictures p where p.comment_id = comments.id)`;

/** Returns the comments that meet the condition, newest first. */
export const readComments = (db: Db, which: SQL | undefined, limit: number): Promise<CommentFacts[]> =>
  db
    .select({ row: comments, authorName: users.name, pictures: picturesOfRow })
    .from(comments)
    .innerJoin(users, eq(users.id, comments.authorId))
    .where(which)
    .orderBy(desc(comments.place))
    .limit(limit);
