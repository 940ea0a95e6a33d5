import { and, eq, inArray, sql } from "drizzle-orm";
import { users } from "../../accounts/tables.ts";
import type { Answer } from "../../contract/endpoints.ts";
import type { PopularQuery } from "../../contract/schemas/popular.ts";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { pageOf } from "../../platform/paging.ts";
import { canList } from "../access.ts";
import { bets, participants } from "../tables.ts";
import { amongCandidates } from "./candidates.ts";
import { countRecentJoins, FEED_LENGTH, matching, orderOf, unruled } from "./orders.ts";
import { toPopularBet } from "./present.ts";

/** A leader may have thousands of joins, so those since its ranking are added to its score instead of counting all. */
const recentJoins = sql<number>`coalesce(
  (select l.recent_joins + bets.participant_count - l.participant_count from popular_leaders l where l.bet_id = bets.id),
  ${countRecentJoins})`;

export async function readFeed(
  db: Db,
  viewerId: string | undefined,
  query: PopularQuery,
): Promise<Answer<"GET /bets/popular">> {
  const { limit, offset } = query;
  const finderId = query.visibility === "public" ? undefined : viewerId;
  const order = orderOf(query.filter, { ...bets, recentJoins });
  // `is true` keeps these tests from the indexes, one of which would walk every public bet.
  const listed = sql`(${and(unruled, canList(finderId ?? null), matching(query, bets))}) is true`;
  const feed = await db
    .select({ id: bets.id })
    .from(bets)
    .where(and(amongCandidates(db, finderId, query), listed))
    .orderBy(...order)
    .limit(FEED_LENGTH);

  const ids = feed.slice(offset, offset + limit).map(({ id }) => id);
  const rows = await db
    .select({ bet: bets, creatorName: users.name, now: dbNow, recentJoins, viewerPick: participants.pick })
    .from(bets)
    .innerJoin(users, eq(users.id, bets.creatorId))
    .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, viewerId ?? "")))
    .where(and(inArray(bets.id, ids), listed))
    .orderBy(...order);
  return { bets: rows.map(toPopularBet), ...pageOf({ page: Math.floor(offset / limit) + 1, limit }, feed.length) };
}
