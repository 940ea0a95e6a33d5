import { type SQL, sql } from "drizzle-orm";
import { isActiveUser } from "../accounts/people.ts";
import { isResult, totals, withNetWinnings } from "../bets/queries/results.ts";
import type { Standing } from "../contract/schemas/standings.ts";
import { type Db, rowsOf } from "../platform/database/database.ts";

/** Sums rows of `participants` that also carry their bet's `final_at` and the viewer's `viewer_outcome` in that bet. */
export const figureColumns: SQL = sql`
  ${totals.netCents}::float8 as "netCents", ${totals.wins}::int as wins, ${totals.losses}::int as losses,
  count(*) filter (where final_at is null)::int as provisional,
  count(*) filter (where viewer_outcome = 'won' and outcome = 'lost')::int as beaten,
  count(*) filter (where viewer_outcome = 'lost' and outcome = 'won')::int as "lostTo",
  count(*) filter (where viewer_outcome = outcome)::int as drawn`;

/** Every figure is null for someone with no results. */
export type FigureRow = Record<
  "netCents" | "wins" | "losses" | "provisional" | "beaten" | "lostTo" | "drawn",
  number | null
>;

export function toFigures(
  row: FigureRow,
): Pick<Standing, "netWinnings" | "wins" | "losses" | "provisional" | "headToHead"> {
  return withNetWinnings({
    netCents: row.netCents ?? 0,
    wins: row.wins ?? 0,
    losses: row.losses ?? 0,
    provisional: row.provisional ?? 0,
    headToHead: { wins: row.beaten ?? 0, losses: row.lostTo ?? 0, draws: row.drawn ?? 0 },
  });
}

/** A table of standings ranks a set of people over a set of bets. */
export interface StandingsScope {
  people: {
    /** Whether the person with this id may be listed. Deleted and suspended accounts are left out in any case. */
    where: (userId: SQL) => SQL;
    /** Selects the `id` of people who are listed even with no result. Anyone else needs a result in `bets`. */
    always?: SQL;
  };
  bets: {
    /**
     * Selects each bet once, as `bet_id`, `final_at` and `viewer_outcome`. The last two feed only the provisional and
     * head-to-head figures, so a table that shows neither may select nulls.
     */
    select: SQL;
    /** Makes the plan look up each bet's players by index. Without it, the planner may start from the people instead. */
    lookUpEachBet?: boolean;
    /** A condition on the table `bets`. For the people in `always`, their other bets that meet it count too. */
    othersWhere?: SQL;
  };
  /** This person's row is returned with every page, and the head-to-head figures are against them. */
  viewerId?: string;
  /** Orders people who share a rank, by `name`, `username` or `id`. */
  tieBreak: SQL;
}

/** `place` numbers the rows from 1 with no ties, and `total` counts the rows of all pages. */
export type RankedPlayer = FigureRow &
  Pick<Standing, "id" | "name" | "username" | "rank"> &
  Record<"place" | "total", number> & { isAlwaysListed: boolean };

/** `offset 0` keeps a step an index look-up from the one before, so that it never scans a table that grows with the site. */
function countedResults({ bets: { lookUpEachBet, othersWhere }, viewerId }: StandingsScope): SQL {
  const inChosenBets = sql`
    select result.*, chosen.final_at,
      case when result.user_id <> ${viewerId ?? null} then chosen.viewer_outcome end as viewer_outcome
    from chosen,
      lateral (select user_id, outcome, stake_cents, payout_cents from participants
        where bet_id = chosen.bet_id and ${isResult} ${lookUpEachBet ? sql`offset 0` : sql``}) result`;
  if (!othersWhere) return inChosenBets;
  return sql`${inChosenBets}
    union all
    select always.id, result.outcome, result.stake_cents, result.payout_cents, bet.final_at, null
    from always,
      lateral (select bet_id, outcome, stake_cents, payout_cents from participants
        where user_id = always.id and ${isResult} offset 0) result,
      lateral (select final_at from bets where id = result.bet_id and (${othersWhere}) offset 0) bet
    where result.bet_id not in (select bet_id from chosen)`;
}

/**
 * The one standings query. It returns a page of people by net winnings, with the viewer's row wherever that falls.
 * Standings are never stored, so they cannot fall behind the ledger.
 */
export function rankPlayers(
  db: Db,
  scope: StandingsScope,
  { offset, limit }: { offset: number; limit: number },
): Promise<RankedPlayer[]> {
  const { people, bets, viewerId = null, tieBreak } = scope;
  return rowsOf<RankedPlayer>(
    db,
    sql`with always as (${people.always ?? sql`select null::text as id limit 0`}),
    chosen as (${bets.select}),
    figures as (
      select user_id as id, ${figureColumns} from (${countedResults(scope)}) participants
      where ${people.where(sql`participants.user_id`)} group by user_id),
    listed as (select id from always where ${people.where(sql`always.id`)} union select ${viewerId}),
    placed as (
      select *, count(*) over ()::int as total,
        case when wins is not null then rank() over (order by "netCents" desc nulls last)::int end as rank,
        row_number() over (order by "netCents" desc nulls last, ${tieBreak})::int as place
      from (select * from figures full join listed using (id)) player,
        lateral (select name, username from users
          where users.id = player.id and (${isActiveUser} or users.id = ${viewerId}) offset 0) person)
    select *, id in (select id from always) as "isAlwaysListed" from placed
    where place between ${offset + 1} and ${offset + limit} or id = ${viewerId}
    order by place`,
  );
}
