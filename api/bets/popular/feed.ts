import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { formatTimeLeft } from "../../contract/durations.ts";
import type { Answer } from "../../contract/endpoints.ts";
import type { BetPick } from "../../contract/kinds/kind.ts";
import { optionIndexOrNull } from "../../contract/kinds/kinds.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import type { PopularBet, PopularQuery } from "../../contract/schemas/popular.ts";
import { tintOf } from "../../contract/tints.ts";
import type { Db } from "../../platform/database/database.ts";
import { pageOf } from "../../platform/paging.ts";
import { canJoin, canList, canRead } from "../access.ts";
import { type BetFacts, betFacts } from "../queries/facts.ts";
import { outline } from "../queries/present.ts";
import { bets, participants } from "../tables.ts";
import { countRecentJoins, FEED_LENGTH, matching, orderOf, unruled, unruledPublic } from "./sort-and-filter.ts";
import { popularLeaders } from "./tables.ts";

/** Extra leaders are read, to replace those that were ruled, hidden or overtaken since the last ranking. */
const SPARE_LEADERS = 30;

/** Selects bets by or with this user and their friends. It selects too many, and the feed then applies `canList`. */
const betsNearPerson = (userId: string): SQL => sql`
  select id from bets where ${unruled}
    and creator_id = any(array(select friend_id from friendships where user_id = ${userId}) || ${userId}::text)
  union all select bet_id from participants where user_id = ${userId} and outcome is null
  union all select bet_id from bet_invitations where invitee_id = ${userId}`;

/**
 * The few bets worth sorting, however many there are: the newest public ones, the leaders, and the viewer's circle.
 * The newest alone would fill a feed, so its length is right although leaders are taken only as far as this page.
 */
function amongCandidates(db: Db, viewerId: string | undefined, query: PopularQuery): SQL {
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
  const sources = [newest, query.filter !== "recent" && leaders, viewerId && betsNearPerson(viewerId)];
  const ids = sql.join(
    sources.flatMap((source) => (source ? [sql`${source}`] : [])),
    sql` union all `,
  );
  // As an array, the ids are looked up by key whatever the planner guesses of their number.
  return sql`${bets.id} = any(array(${ids}))`;
}

const HOT_JOINS = 3;

type FeedFacts = BetFacts & { recentJoins: number; viewerPick: BetPick | null; canJoin: boolean };

function toPopularBet(facts: FeedFacts, viewerId: string | null): PopularBet {
  const { resolveBy, final, result, winningOption, creator, ...common } = outline(facts, viewerId);
  return {
    ...common,
    wagerAmount: dollarsFromCents(facts.bet.stakeCents),
    timeRemaining:
      common.status === "active" ? formatTimeLeft(facts.bet.deadline.getTime() - facts.now.getTime()) : "Closed",
    participants: facts.bet.participantCount,
    options: common.options.map(({ text }) => text),
    voteCounts: common.options.map(({ voteCount }) => voteCount),
    viewerPick: facts.viewerPick,
    viewerOption: optionIndexOrNull(facts.bet, facts.viewerPick),
    canJoin: facts.canJoin,
    isHot: common.status === "active" && facts.recentJoins >= HOT_JOINS,
    creator: { ...creator, color: tintOf(creator.id) },
  };
}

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
  // Asking for public bets alone does not lift a block.
  const allowed = finderId ? canList(finderId) : and(canList(null), canRead(viewerId ?? null));
  // `is true` keeps these tests from the indexes, one of which would walk every public bet.
  const listed = sql`(${and(unruled, allowed, matching(query, bets))}) is true`;
  const feed = await db
    .select({ id: bets.id })
    .from(bets)
    .where(and(amongCandidates(db, finderId, query), listed))
    .orderBy(...order)
    .limit(FEED_LENGTH);

  const ids = feed.slice(offset, offset + limit).map(({ id }) => id);
  const rows = await db
    .select({ ...betFacts, recentJoins, viewerPick: participants.pick, canJoin: canJoin(viewerId ?? null) })
    .from(bets)
    .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, viewerId ?? "")))
    .where(and(inArray(bets.id, ids), listed))
    .orderBy(...order);
  return {
    bets: rows.map((row) => toPopularBet(row, viewerId ?? null)),
    ...pageOf({ page: Math.floor(offset / limit) + 1, limit }, feed.length),
  };
}
