import { desc, eq, type SQL, sql } from "drizzle-orm";
import { toPerson } from "../accounts/people.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { GroupTable, GroupTableQuery, GroupTableRow, SeasonList } from "../contract/schemas/groups.ts";
import { requireVisibleGroup } from "../groups/access.ts";
import { toSeason } from "../groups/read.ts";
import { requireSeason } from "../groups/seasons.ts";
import { type SeasonRow, seasons } from "../groups/tables.ts";
import { type Db, inSnapshot } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { type RankedPlayer, rankPlayers, toFigures } from "./rank-players.ts";

/** Selects the `id` of everyone in a season's table: the members, or those at its end. */
export const peopleOfSeason = ({ id, groupId, endedAt }: SeasonRow): SQL =>
  endedAt
    ? sql`select user_id as id from season_members where season_id = ${id}`
    : sql`select user_id as id from group_members where group_id = ${groupId}`;

/** Selects the bets that count. With one member alone, their friends outside could hand them any winnings. */
export const betsOfSeason = (season: SeasonRow): SQL => sql`
  select b.id as bet_id, b.final_at, b.resolved_at, null::text as viewer_outcome from bets b
  where b.group_id = ${season.groupId} and b.season_id = ${season.id} and not b.is_left_out and b.result is not null
    and exists (select from participants p
      where p.bet_id = b.id and p.user_id in (${peopleOfSeason(season)}) offset 1)`;

function toRow(player: RankedPlayer): GroupTableRow {
  const { headToHead, ...figures } = toFigures(player);
  return { ...toPerson(player), rank: player.rank, ...figures };
}

/** The same for everyone, blocks or not. `you` is null for a viewer whom the table does not list. */
export async function tableOfSeason(
  db: Db,
  season: SeasonRow,
  viewerId: string | null,
  page: PageQuery,
): Promise<GroupTable> {
  const people = peopleOfSeason(season);
  const isListed = viewerId && (await db.$count(sql`(${people}) people`, sql`id = ${viewerId}`)) > 0;
  const scope = {
    people: { always: people, where: (userId: SQL) => sql`${userId} in (${people})` },
    bets: { select: betsOfSeason(season), lookUpEachBet: true },
    viewerId: isListed ? viewerId : undefined,
    tieBreak: sql`lower(name), id`,
  };
  const offset = offsetOf(page);
  const players = await rankPlayers(db, scope, { offset, limit: page.limit });
  // A page past the end has no row to carry the total.
  const [any] = players.length > 0 ? players : await rankPlayers(db, scope, { offset: 0, limit: 1 });
  const own = players.find(({ id }) => id === viewerId);
  return {
    season: toSeason(season),
    rows: players.filter(({ place }) => place > offset && place <= offset + page.limit).map(toRow),
    you: own ? toRow(own) : null,
    ...pageOf(page, any?.total ?? 0),
  };
}

/** Reads on one snapshot, and without PostgreSQL's JIT, which would take longer than the standings query does. */
export const readingStandings = <Result>(db: Db, read: (tx: Db) => Promise<Result>): Promise<Result> =>
  inSnapshot(db, async (tx) => {
    await tx.execute(sql`set local jit = off`);
    return read(tx);
  });

export const readGroupTable = (
  db: Db,
  viewerId: string | null,
  idOrCode: string,
  query: GroupTableQuery,
): Promise<GroupTable> =>
  readingStandings(db, async (tx) => {
    const group = await requireVisibleGroup(tx, viewerId, idOrCode);
    return tableOfSeason(tx, await requireSeason(tx, group.id, query.season), viewerId, query);
  });

const MOST_CHAMPIONS = 10;

export const listSeasons = (db: Db, viewerId: string | null, idOrCode: string): Promise<SeasonList> =>
  readingStandings(db, async (tx) => {
    const { id } = await requireVisibleGroup(tx, viewerId, idOrCode);
    const all = await tx
      .select()
      .from(seasons)
      .where(eq(seasons.groupId, id))
      .orderBy(desc(seasons.startedAt), desc(seasons.endedAt));
    const listed: SeasonList["seasons"] = [];
    for (const season of all) {
      const top = season.endedAt
        ? (await tableOfSeason(tx, season, null, { page: 1, limit: MOST_CHAMPIONS })).rows
        : [];
      listed.push({ ...toSeason(season), champions: top.filter(({ rank }) => rank === 1).map(toPerson) });
    }
    return { seasons: listed };
  });
