import { desc, eq, type SQL, sql } from "drizzle-orm";
import { users } from "../../accounts/tables.ts";
import { areFriends } from "../../friends/relations.ts";
import type { Db } from "../../platform/database/database.ts";
import { readableBet } from "../access.ts";
import { noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import type { CommentFacts, PictureFacts } from "./present.ts";
import { comments } from "./tables.ts";

export interface CommentPermissions {
  betId: string;
  creatorId: string;
  /** Strangers who find a public bet can read along, but must put in a stake to talk. */
  belongs: boolean;
  isTakenDown: boolean;
}

/** A bet, as far as one person's talk on it is concerned. */
export async function readCommentPermissions(db: Db, idOrCode: string, userId: string): Promise<CommentPermissions> {
  const belongs = sql<boolean>`bets.creator_id = ${userId} or ${areFriends(userId, sql`bets.creator_id`)}
    or exists (select from participants p where p.bet_id = bets.id and p.user_id = ${userId})`;
  const [bet] = await db
    .select({ betId: bets.id, creatorId: bets.creatorId, belongs, removedAt: bets.removedAt })
    .from(bets)
    .where(readableBet(userId, idOrCode));
  if (!bet) throw noSuchBet();
  return { ...bet, isTakenDown: bet.removedAt !== null };
}

/** What someone said is hidden for as long as the host has them suspended. */
export const authorInGoodStanding = sql`not exists (
  select from users a where a.id = ${comments.authorId} and a.suspended_at is not null)`;

const picturesOfRow = sql<PictureFacts[] | null>`(
  select json_agg(json_build_object('id', p.id, 'width', p.width, 'height', p.height) order by p.position)
  from pictures p where p.comment_id = comments.id)`;

/** Newest first. */
export const readComments = (db: Db, which: SQL | undefined, limit: number): Promise<CommentFacts[]> =>
  db
    .select({ row: comments, authorName: users.name, pictures: picturesOfRow })
    .from(comments)
    .innerJoin(users, eq(users.id, comments.authorId))
    .where(which)
    .orderBy(desc(comments.place))
    .limit(limit);
