import { type SQL, sql } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import type { PageQuery } from "../../contract/schemas/fields.ts";
import type { PoolTable, PoolTableQuery, PoolTableRow } from "../../contract/schemas/pools.ts";
import { seesLists } from "../../groups/access.ts";
import { type Db, onlyRow, rowsOf } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/errors.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { readRounds } from "./questions.ts";
import { questionsInRound, requireReadablePool } from "./read.ts";
import { OVERALL } from "./tables.ts";

type Line = Omit<PoolTableRow, "avatar">;

const toRow = ({ rank, points, ...person }: Line): PoolTableRow => ({ ...toPerson(person), rank, points });

/**
 * A page of one round's table, or of the `OVERALL` one. The stored scores come first, and then the players with no
 * points, who share the last rank. It is one statement, so the page and the viewer's row agree.
 */
export async function tableOfPool(
  db: Db,
  { betId, sheet }: { betId: string; sheet: number },
  viewerId: string | null,
  page: PageQuery,
): Promise<PoolTable> {
  const [offset, end] = [offsetOf(page), offsetOf(page) + page.limit];
  const scores = sql`pool_scores s where s.bet_id = ${betId} and s.sheet = ${sheet}`;
  const inOrder = sql`${scores} and s.place > 0`;
  const scored = sql`(select count from scored)`;
  const named = (lines: SQL): SQL => sql`(select coalesce(json_agg(json_build_object(
      'id', user_id, 'name', (select name from users where users.id = user_id), 'rank', rank, 'points', points)
    order by rank, place), '[]') from (${lines}) lines)`;
  const { rows, own, total } = onlyRow(
    await rowsOf<{ rows: Line[]; own: Line[]; total: number }>(
      db,
      sql`with scored as (select coalesce(max(place), 0) as count from ${inOrder})
      select
        ${named(sql`select user_id, points, rank, place from ${inOrder} and place > ${offset} and place <= ${end}
          union all (select p.user_id, 0, ${scored} + 1, p.place from participants p
            where p.bet_id = ${betId} and not exists (select from ${scores} and s.user_id = p.user_id offset 0)
            order by p.place offset greatest(${offset} - ${scored}, 0)
            limit greatest(${end} - greatest(${offset}, ${scored}), 0))`)} as rows,
        ${named(sql`select p.user_id, coalesce(own.points, 0) as points, coalesce(own.rank, ${scored} + 1) as rank, p.place
          from participants p left join (select * from ${scores} and s.user_id = ${viewerId}) own on true
          where p.bet_id = ${betId} and p.user_id = ${viewerId}`)} as own,
        (select participant_count from bets where id = ${betId}) as total`,
    ),
  );
  return { rows: rows.map(toRow), you: own[0] ? toRow(own[0]) : null, ...pageOf(page, total) };
}

export async function readPoolTable(
  { db, settings }: Deps,
  viewerId: string | null,
  idOrCode: string,
  query: PoolTableQuery,
): Promise<PoolTable> {
  const { bet, isInPublicGroup } = await requireReadablePool(db, viewerId, idOrCode);
  if (viewerId === null && !(isInPublicGroup && seesLists(settings, viewerId)))
    throw new Refusal(401, "unauthenticated", "Sign in to see who is playing.");
  const sheet = query.round ? questionsInRound(await readRounds(db, bet.id), query.round)[0].sheet : OVERALL;
  return tableOfPool(db, { betId: bet.id, sheet }, viewerId, query);
}
