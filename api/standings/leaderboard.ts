import { eq, type SQL, sql } from "drizzle-orm";
import { isPresent, toPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { findableBy } from "../bets/access.ts";
import { isResult } from "../bets/queries/results.ts";
import type { Standing, Standings, StandingsQuery } from "../contract/schemas/standings.ts";
import { accountChanged } from "../platform/account-changed.ts";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, inSnapshot, rowsOf } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { type FigureRow, figureColumns, toFigures } from "./figures.ts";
import { type Period, periodOf } from "./period.ts";

type Row = FigureRow &
  Pick<Standing, "id" | "name" | "username" | "rank" | "isFriend"> &
  Record<"place" | "total", number>;

const momentAt = (ms: number | null, otherwise: string): SQL =>
  ms === null ? sql`${otherwise}::timestamptz` : sql`to_timestamp(${ms / 1000}::float8)`;

/**
 * Every result in the viewer's own bets, and friends' results in other bets that the viewer may find.
 * `offset 0` keeps each step a look-up from the one before, so no plan reads a table that grows with the site.
 */
function resultsSeenBy(viewerId: string, { startMs, endMs }: Period): SQL {
  const inPeriod = sql`resolved_at >= ${momentAt(startMs, "-infinity")} and resolved_at < ${momentAt(endMs, "infinity")}`;
  return sql`
    select result.*, bet.final_at, case when result.user_id <> ${viewerId} then own.viewers end as viewers
    from own,
      lateral (select final_at from bets where id = own.bet_id and ${inPeriod} offset 0) bet,
      lateral (select user_id, outcome, stake_cents, payout_cents from participants
        where bet_id = own.bet_id and ${isResult} offset 0) result
    union all
    select friends.id, result.outcome, result.stake_cents, result.payout_cents, bet.final_at, null
    from friends,
      lateral (select bet_id, outcome, stake_cents, payout_cents from participants
        where user_id = friends.id and ${isResult} offset 0) result,
      lateral (select final_at from bets where id = result.bet_id and ${inPeriod} and ${findableBy(viewerId)} offset 0) bet
    where result.bet_id not in (select bet_id from own)`;
}

/** One page in order, with the viewer's row wherever that falls. */
const leaderboardQuery = (viewerId: string, period: Period, query: StandingsQuery): SQL => sql`
  with friends as (select friend_id as id from friendships where user_id = ${viewerId}),
  own as (
    select bet_id, max(outcome) as viewers from (
      select bet_id, outcome from participants where user_id = ${viewerId}
      union all select id, null from bets where creator_id = ${viewerId}) parts
    group by bet_id),
  figures as (
    select user_id as id, ${figureColumns} from (${resultsSeenBy(viewerId, period)}) participants group by user_id),
  placed as (
    select *, count(*) over ()::int as total,
      case when wins is not null then rank() over (order by "netCents" desc nulls last)::int end as rank,
      row_number() over (order by "netCents" desc nulls last, lower(name), id)::int as place
    from (select * from figures full join (select id from friends union all select ${viewerId}) always using (id)) circle,
      lateral (select name, username from users
        where users.id = circle.id and (${isPresent} or users.id = ${viewerId}) offset 0) person
    where id not in (select blocked_id from blocks where blocker_id = ${viewerId}
      union all select blocker_id from blocks where blocked_id = ${viewerId}))
  select *, id in (select id from friends) as "isFriend" from placed
  where place between ${offsetOf(query) + 1} and ${offsetOf(query) + query.limit} or id = ${viewerId}
  order by place`;

const toStanding = (row: Row): Standing => ({
  ...toPerson(row),
  username: row.username,
  rank: row.rank,
  isFriend: row.isFriend,
  ...toFigures(row),
});

export const readStandings = (db: Db, viewerId: string, query: StandingsQuery): Promise<Standings> =>
  inSnapshot(db, async (tx) => {
    const [viewer] = await tx
      // Compiling the query would take longer than running it.
      .select({ timeZone: users.timeZone, now: dbNow, jit: sql`set_config('jit', 'off', true)` })
      .from(users)
      .where(eq(users.id, viewerId));
    if (!viewer) throw accountChanged();
    const period = periodOf(query, query.timeZone ?? viewer.timeZone ?? "UTC", viewer.now);
    const rows = await rowsOf<Row>(tx, leaderboardQuery(viewerId, period, query));
    const own = rows.find(({ id }) => id === viewerId) as Row;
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
