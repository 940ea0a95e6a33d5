import { and, desc, type SQL, sql } from "drizzle-orm";
import type { PopularQuery } from "../../contract/schemas/popular.ts";
import type { Db } from "../../platform/database/database.ts";
import { bets } from "../tables.ts";
import { FEED_LENGTH, matching, orderOf, unruled, unruledPublic } from "./orders.ts";
import { popularLeaders } from "./tables.ts";

/** Stand in for leaders that were ruled, hidden or overtaken since the ranking. */
const SPARE_LEADERS = 30;

/** More than the person may find: the feed still asks `canList`. */
const aroundPerson = (userId: string): SQL => sql`
  select id from bets where ${unruled}
    and creator_id = any(array(select friend_id from friendships where user_id = ${userId}) || ${userId}::text)
  union all select bet_id from participants where user_id = ${userId} and outcome is null
  union all select bet_id from bet_invitations where invitee_id = ${userId}`;

/**
 * The few bets worth sorting, however many there are: the newest public ones, the leaders, and the viewer's circle.
 * The newest alone would fill a feed, so its length is right although leaders are taken only as far as this page.
 */
export function amongCandidates(db: Db, viewerId: string | undefined, query: PopularQuery): SQL {
  const newest = db
    .select({ id: bets.id })
    .from(bets)
    .where(and(unruledPublic, matching(query, bets)))
    .orderBy(desc(bets.createdAt), desc(bets.id))
    .limit(FEED_LENGTH);
  const leaders = db
    .select({ id: popularLeaders.id })
    .from(popularLeaders)
    .where(matching(query, popularLeaders))
    .orderBy(...orderOf(query.filter, popularLeaders))
    .limit(Math.min(FEED_LENGTH, query.offset + query.limit) + SPARE_LEADERS);
  const sources = [newest, query.filter !== "recent" && leaders, viewerId && aroundPerson(viewerId)];
  const ids = sql.join(
    sources.flatMap((source) => (source ? [sql`${source}`] : [])),
    sql` union all `,
  );
  // As an array, the ids are looked up by key whatever the planner guesses of their number.
  return sql`${bets.id} = any(array(${ids}))`;
}
