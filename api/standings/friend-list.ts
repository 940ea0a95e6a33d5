import { and, eq, type SQL, sql } from "drizzle-orm";
import { isActiveUser } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { canList } from "../bets/access.ts";
import { isResult } from "../bets/queries/results.ts";
import type { FriendList, FriendListQuery } from "../contract/schemas/friends.ts";
import { namedColumns, toNamed } from "../friends/relations.ts";
import { friendships } from "../friends/tables.ts";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";

const isOnline = sql<boolean>`${users.lastActiveAt} > ${dbNow} - interval '2 minutes'`;

/** Counts the same results as the friend's profile, leaving out bets that the viewer may not list. */
const resultsSeenBy = (viewerId: string): SQL<number> => sql`(select count(*)::int from participants,
  lateral (select from bets where id = participants.bet_id and ${canList(viewerId)} offset 0) bet
  where participants.user_id = ${users.id} and ${isResult})`;

const countOf = (wanted: SQL): SQL<number> => sql`count(*) filter (where ${wanted})`.mapWith(Number);

/** Sorts by name and not by who is online, so that a row does not move as someone taps it. */
export async function listFriends(db: Db, userId: string, query: FriendListQuery): Promise<FriendList> {
  const since = query.since ? sql`to_timestamp(${query.since.getTime() / 1000})` : sql`${dbNow} - interval '24 hours'`;
  const filters = { all: sql`true`, online: isOnline, recent: sql`${users.lastActiveAt} >= ${since}` };
  const isFriend = and(eq(friendships.userId, userId), eq(users.id, friendships.friendId), isActiveUser);
  const [rows, totals] = await Promise.all([
    db
      .select({ ...namedColumns, isOnline, lastActive: users.lastActiveAt, betsCompleted: resultsSeenBy(userId) })
      .from(friendships)
      .innerJoin(users, isFriend)
      .where(filters[query.filter])
      .orderBy(sql`lower(${users.name})`, users.id)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db
      .select({ all: countOf(filters.all), online: countOf(filters.online), recent: countOf(filters.recent) })
      .from(friendships)
      .innerJoin(users, isFriend),
  ]);
  const counts = onlyRow(totals);
  return {
    friends: rows.map((row) => toNamed({ ...row, lastActive: row.lastActive.toISOString() })),
    counts,
    ...pageOf(query, counts[query.filter]),
  };
}
