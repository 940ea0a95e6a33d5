import { and, arrayContains, ne, not, type SQL, sql } from "drizzle-orm";
import { isActiveUser } from "../accounts/people.ts";
import { searchKeysForQuery } from "../accounts/search-keys.ts";
import { users } from "../accounts/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import { type Db, rowsOf } from "../platform/database/database.ts";
import { areFriends, eitherBlocked, hasAsked, toNamed } from "./relations.ts";

const MAX_RESULTS = 20;

type Match = Record<"id" | "name" | "username", string> & Record<"isFriend" | "asked" | "askedYou", boolean>;

/**
 * Lists friends first, then an exact username, whole words and prefixes. Each group but friends is cut before sorting.
 */
export async function searchPeople(db: Db, userId: string, search: string): Promise<Answer<"GET /friends/search">> {
  const { partly, wholly } = searchKeysForQuery(search);
  if (partly.length === 0) return { people: [], more: false };
  const findable = and(ne(users.id, userId), isActiveUser, not(eitherBlocked(userId, users.id)));
  const some = (rank: number, wanted: SQL): SQL =>
    sql`(select id, ${sql.raw(String(rank))} as rank from users where ${wanted} and ${findable} limit ${MAX_RESULTS + 1})`;

  const rows = await db.transaction(async (tx) => {
    // With a limit the planner prefers a sequential scan, which for a rare name reads the whole table.
    await tx.execute(sql`set local enable_seqscan = off`);
    return rowsOf<Match>(
      tx,
      sql`select id, name, username, ${areFriends(userId, users.id)} as "isFriend",
          ${hasAsked(userId, users.id)} as asked, ${hasAsked(users.id, userId)} as "askedYou"
        from users join (select id, min(rank) as rank from (
          select friend_id as id, 0 as rank from friendships where user_id = ${userId}
            and (select ${arrayContains(users.searchKeys, partly)} and suspended_at is null from users where id = friend_id)
          union all ${some(1, sql`username = ${search.replace(/^@/, "").toLowerCase()}`)}
          union all ${some(2, arrayContains(users.searchKeys, wholly))}
          union all ${some(3, arrayContains(users.searchKeys, partly))}
        ) matches group by id) best using (id)
        order by rank, lower(name), id limit ${MAX_RESULTS + 1}`,
    );
  });
  return {
    people: rows.slice(0, MAX_RESULTS).map(({ isFriend, asked, ...row }) => ({
      ...toNamed(row),
      friendshipStatus: isFriend ? "accepted" : asked || row.askedYou ? "pending" : null,
    })),
    more: rows.length > MAX_RESULTS,
  };
}
