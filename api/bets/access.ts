import { eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { areFriends, eitherBlocked } from "../friends/relations.ts";
import { isBarredFrom, isMember, isMembersOnly } from "../groups/access.ts";
import type { Db } from "../platform/database/database.ts";
import { noSuchBet } from "./refusals.ts";
import { bets } from "./tables.ts";

/*
 * Who may list, read and join a bet. Every route, page, picture and stream asks here. Each rule is a condition on a
 * row of `bets`, so that a list and a single look-up cannot disagree.
 */

/** A person's id, or the column that holds it. Null is someone who is signed out. */
type Viewer = string | SQLWrapper | null;

/** Named in full, because drizzle leaves the table out of a column that is selected from one table. */
const creatorId = sql`bets.creator_id`;

export const hasJoined = (user: NonNullable<Viewer>): SQL<boolean> =>
  sql`exists (select from participants p where p.bet_id = bets.id and p.user_id = ${user})`;

const isJudge = (user: NonNullable<Viewer>): SQL<boolean> => sql`(bets.judge_id is not distinct from ${user})`;

const groupId = sql`bets.group_id`;

const isOpenToOutsiders: SQL<boolean> = sql`(${groupId} is null or not ${isMembersOnly(groupId)})`;

/** Whether `canRead` holds for everyone, in which case all of the bet's readers can share one look-up. */
export const everyoneCanRead: SQL<boolean> = sql`(${isOpenToOutsiders} and not exists (
  select from blocks k where ${creatorId} in (k.blocker_id, k.blocked_id)))`;

/**
 * Anyone who holds a bet's id or link may read it, unless they or its creator has blocked the other, or it is for a
 * group's members only. Someone who joined keeps the bet whatever happens later, since their stake is in it, and so do
 * its creator and whoever rules. Visibility decides only where a bet is listed.
 */
export const canRead = (viewer: Viewer): SQL<boolean> =>
  viewer === null
    ? isOpenToOutsiders
    : sql`((not ${eitherBlocked(viewer, creatorId)} and (${isOpenToOutsiders} or ${isMember(groupId, viewer)}))
      or coalesce(${viewer} in (${creatorId}, bets.judge_id, bets.stand_in_id), false) or ${hasJoined(viewer)})`;

/** Whether a person may take part at all. A join asks only `canRead`, and checks the rest under its locks. */
export const canJoin = (user: Viewer): SQL<boolean> =>
  user === null
    ? sql`(bets.opponent_id is null and ${isOpenToOutsiders})`
    : sql`(${canRead(user)} and not ${isJudge(user)} and ${user} <> all(bets.barred_ids)
      and coalesce(bets.opponent_id = ${user}, true) and (${groupId} is null or not ${isBarredFrom(groupId, user)}))`;

/**
 * Whether a bet may appear in a viewer's lists, searches and standings.
 * The cheapest tests come first: the later ones can cost a look-up in a large table for each bet.
 */
export function canList(viewer: Viewer): SQL<boolean> {
  // Written out, not bound, so that the planner can match it to the partial indexes of `bets`.
  const isPublic = sql<boolean>`${bets.visibility} = 'public'`;
  if (viewer === null) return sql`(${isPublic} and ${isOpenToOutsiders})`;
  return sql`((${isPublic} or ${bets.creatorId} = ${viewer} or ${isJudge(viewer)}
    or bets.opponent_id is not distinct from ${viewer}
    or (${bets.visibility} = 'friends' and ${areFriends(viewer, bets.creatorId)})
    or (${groupId} is not null and ${isMember(groupId, viewer)})
    or ${hasJoined(viewer)}
    or exists (select from bet_invitations i where i.bet_id = ${bets.id} and i.invitee_id = ${viewer} and i.open))
    and ${canRead(viewer)})`;
}

const idsMadeOrJoined = (userId: NonNullable<Viewer>): SQL =>
  sql`select id from bets where creator_id = ${userId} union select bet_id from participants where user_id = ${userId}`;

/** Bets that a person chose to be in. */
export const madeOrJoinedBy = (userId: string): SQL => sql`${bets.id} in (${idsMadeOrJoined(userId)})`;

/** Those, and the bets in which they are the judge, a challenge's opponent, or the organiser who ruled. */
export const involving = (userId: NonNullable<Viewer>): SQL => sql`${bets.id} in (${idsMadeOrJoined(userId)}
  union select id from bets where judge_id = ${userId} union select id from bets where opponent_id = ${userId}
  union select id from bets where stand_in_id = ${userId})`;

export const isBetId = (idOrCode: string): boolean => idOrCode.startsWith("bet_");

/** The bet that a caller named, by its id or its share code, provided that they may read it. */
export const readableBet = (viewerId: string | null, idOrCode: string): SQL =>
  sql`(${eq(isBetId(idOrCode) ? bets.id : bets.shareCode, idOrCode)} and ${canRead(viewerId)})`;

export async function requireReadableBetId(db: Db, viewerId: string | null, idOrCode: string): Promise<string> {
  const [bet] = await db.select({ id: bets.id }).from(bets).where(readableBet(viewerId, idOrCode));
  if (!bet) throw noSuchBet();
  return bet.id;
}
