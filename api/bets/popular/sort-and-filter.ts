import { and, desc, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { PopularQuery } from "../../contract/schemas/popular.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { canList } from "../access.ts";
import { bets } from "../tables.ts";

export const FEED_LENGTH = 200;
export const TRENDING_HOURS = 24;
const timeframeHours = { today: 24, week: 7 * 24, month: 30 * 24 };

/** These are literals and not parameters, so that the planner can match them to the partial indexes of `bets`. */
export const unruled = sql`${bets.status} in ('active', 'pending')`;
export const unruledPublic = sql`${canList(null)} and ${unruled}`;

const hoursAgo = (hours: number): SQL => sql`${dbNow} - make_interval(hours => ${hours})`;

export const countRecentJoins = sql<number>`(select count(*)::int from participants p
  where p.bet_id = bets.id and p.joined_at > ${hoursAgo(TRENDING_HOURS)})`;

type Scores = Record<"id" | "createdAt" | "stakeCents" | "participantCount" | "recentJoins", SQLWrapper>;

/** Sorts the best first, and breaks a tie in favour of the newer bet. */
export function orderOf(filter: PopularQuery["filter"], row: Scores): SQL[] {
  const scores = {
    trending: [row.recentJoins, row.participantCount],
    recent: [],
    highest: [row.stakeCents],
    "most-active": [row.participantCount],
  }[filter];
  return [...scores, row.createdAt, row.id].map((key) => desc(key));
}

export const matching = (
  { category, timeframe }: PopularQuery,
  row: Record<"category" | "createdAt", SQLWrapper>,
): SQL | undefined =>
  and(
    category && sql`${row.category} = ${category}`,
    timeframe && sql`${row.createdAt} > ${hoursAgo(timeframeHours[timeframe])}`,
  );
