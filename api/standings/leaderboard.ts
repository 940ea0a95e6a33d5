import { eq, type SQL, sql } from "drizzle-orm";
import { toPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { canList } from "../bets/access.ts";
import type { Standing, Standings, StandingsQuery } from "../contract/schemas/standings.ts";
import { accountChanged } from "../platform/account-changed.ts";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, inSnapshot } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { type Period, periodOf } from "./period.ts";
import { type RankedPlayer, rankPlayers, type StandingsScope, toFigures } from "./rank-players.ts";

const timestampOr = (ms: number | null, otherwise: string): SQL =>
  ms === null ? sql`${otherwise}::timestamptz` : sql`to_timestamp(${ms / 1000}::float8)`;

const ruledIn = ({ startMs, endMs }: Period): SQL =>
  sql`resolved_at >= ${timestampOr(startMs, "-infinity")} and resolved_at < ${timestampOr(endMs, "infinity")}`;

/**
 * The viewer, their friends and everyone with a result in a bet that the viewer made or joined, unless either has
 * blocked the other. Friends' results also count in any other bet that the viewer may list.
 */
const scopeOf = (viewerId: string, period: Period): StandingsScope => ({
  people: {
    always: sql`select friend_id as id from friendships where user_id = ${viewerId}`,
    where: (userId) => sql`${userId} not in (select blocked_id from blocks where blocker_id = ${viewerId}
      union all select blocker_id from blocks where blocked_id = ${viewerId})`,
  },
  bets: {
    select: sql`select own.*, bet.final_at from (
        select bet_id, max(outcome) as viewer_outcome from (
          select bet_id, outcome from participants where user_id = ${viewerId}
          union all select id, null from bets where creator_id = ${viewerId}) parts
        group by bet_id) own,
      lateral (select final_at from bets where id = own.bet_id and ${ruledIn(period)} offset 0) bet`,
    lookUpEachBet: true,
    othersWhere: sql`${ruledIn(period)} and ${canList(viewerId)}`,
  },
  viewerId,
  tieBreak: sql`lower(name), id`,
});

const toStanding = (row: RankedPlayer): Standing => ({
  ...toPerson(row),
  username: row.username,
  rank: row.rank,
  isFriend: row.isAlwaysListed,
  ...toFigures(row),
});

export const readStandings = (db: Db, viewerId: string, query: StandingsQuery): Promise<Standings> =>
  inSnapshot(db, async (tx) => {
    const [viewer] = await tx
      // PostgreSQL's JIT would take longer to compile the standings query than it takes to run.
      .select({ timeZone: users.timeZone, now: dbNow, jit: sql`set_config('jit', 'off', true)` })
      .from(users)
      .where(eq(users.id, viewerId));
    if (!viewer) throw accountChanged();
    const period = periodOf(query, query.timeZone ?? viewer.timeZone ?? "UTC", viewer.now);
    const rows = await rankPlayers(tx, scopeOf(viewerId, period), { offset: offsetOf(query), limit: query.limit });
    const own = rows.find(({ id }) => id === viewerId) as RankedPlayer;
    const yourPage = Math.ceil(own.place / query.limit);
    return {
      standings: rows.filter((row) => row !== own || yourPage === query.page).map(toStanding),
      you: toStanding(own),
      yourPage,
      from: period.from,
      to: period.to,
      timeZone: period.timeZone,
      ...pageOf(query, own.total),
    };
  });
