import { type SQL, sql } from "drizzle-orm";
import { isActiveUser, toPerson } from "../accounts/people.ts";
import { canRead } from "../bets/access.ts";
import { isResult, netOfResult } from "../bets/queries/results.ts";
import { dollarsFromCents } from "../contract/money.ts";
import type { GroupHighlights } from "../contract/schemas/groups.ts";
import { requireMember, requireVisibleGroup } from "../groups/access.ts";
import { requireSeason } from "../groups/seasons.ts";
import type { SeasonRow } from "../groups/tables.ts";
import { type Db, rowsOf } from "../platform/database/database.ts";
import { betsOfSeason, peopleOfSeason, readingStandings, tableOfSeason } from "./group-table.ts";

const STREAKS = 3;
const RACERS = 5;
/** A longer race is thinned to this many steps, which is all that a chart can show. */
const RACE_STEPS = 60;

type Named = { id: string; name: string };

/** Every result that the season's table counts. `step` numbers its bets from 1, in the order of their rulings. */
const resultsOf = (season: SeasonRow): SQL => sql`(
  select users.id, users.name, chosen.bet_id, chosen.resolved_at, outcome, ${netOfResult} as cents,
    dense_rank() over (order by chosen.resolved_at, chosen.bet_id)::int as step
  from (${betsOfSeason(season)}) chosen join participants using (bet_id) join users on users.id = user_id
  where ${isResult} and ${isActiveUser} and user_id in (${peopleOfSeason(season)})) results`;

async function readStreaks(db: Db, season: SeasonRow): Promise<GroupHighlights["streaks"]> {
  const rows = await rowsOf<Named & { wins: number }>(
    db,
    sql`select id, name, count(*)::int as wins from (
        select *, max(step) filter (where outcome = 'lost') over (partition by id) as last_loss from ${resultsOf(season)}) runs
      where step > coalesce(last_loss, 0) group by id, name having count(*) > 1
      order by wins desc, lower(name), id limit ${STREAKS}`,
  );
  return rows.map((row) => ({ person: toPerson(row), wins: row.wins }));
}

async function readBiggestWin(db: Db, season: SeasonRow, viewerId: string): Promise<GroupHighlights["biggestWin"]> {
  const [win] = await rowsOf<Named & { betId: string; question: string; cents: number }>(
    db,
    sql`select results.id, name, bet_id as "betId", question, cents from ${resultsOf(season)}
      join bets on bets.id = bet_id where cents > 0 and ${canRead(viewerId)} order by cents desc, step, results.id limit 1`,
  );
  if (!win) return null;
  return { person: toPerson(win), betId: win.betId, question: win.question, netWinnings: dollarsFromCents(win.cents) };
}

async function readRace(db: Db, season: SeasonRow, viewerId: string): Promise<GroupHighlights["race"]> {
  const { rows, you } = await tableOfSeason(db, season, viewerId, { page: 1, limit: RACERS });
  const racers = [...rows, ...(you && !rows.some(({ id }) => id === you.id) ? [you] : [])].filter(({ rank }) => rank);
  if (racers.length === 0) return { times: [], lines: [] };
  const steps = await rowsOf<{ at: string; cents: Record<string, number> }>(
    db,
    sql`select resolved_at as at, json_object_agg(id, cents) as cents from ${resultsOf(season)}
      where id in ${racers.map(({ id }) => id)} group by step, resolved_at order by step`,
  );
  const stride = Math.ceil(steps.length / RACE_STEPS);
  const thinned = <Value>(values: Value[]): Value[] =>
    values.filter((_, step) => (steps.length - 1 - step) % stride === 0);
  const runningTotals = (id: string): number[] => {
    let totalCents = 0;
    return steps.map(({ cents }) => {
      totalCents += cents[id] ?? 0;
      return dollarsFromCents(totalCents);
    });
  };
  return {
    times: thinned(steps).map(({ at }) => new Date(at).toISOString()),
    lines: racers.map((racer) => ({ person: toPerson(racer), netWinnings: thinned(runningTotals(racer.id)) })),
  };
}

export const readHighlights = (
  db: Db,
  viewerId: string,
  idOrCode: string,
  seasonId?: string,
): Promise<GroupHighlights> =>
  readingStandings(db, async (tx) => {
    const group = await requireVisibleGroup(tx, viewerId, idOrCode);
    requireMember(group, "see its highlights");
    const season = await requireSeason(tx, group.id, seasonId);
    return {
      streaks: await readStreaks(tx, season),
      biggestWin: await readBiggestWin(tx, season, viewerId),
      race: await readRace(tx, season, viewerId),
    };
  });
