import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import postgres, { type Sql } from "postgres";
import { searchKeysForQuery, searchKeysOf } from "../../../api/accounts/search-keys.ts";
import { rankPopularBets } from "../../../api/bets/popular/ranking.ts";
import { migrate } from "../../../api/platform/database/migrate.ts";
import { openPostgres } from "../../../api/platform/database/postgres.ts";
import { digest } from "../../../api/platform/ids.ts";
import { nameOf } from "./names.ts";

export const BETS_A_PERSON = 10;
/** As in plan.sql. */
export const TOWN = 200;

export const tokenOf = (person: number): string => `plk_growth_${person}`;

const statementsIn = (file: string): string[] =>
  readFileSync(join(import.meta.dirname, file), "utf8")
    .trimEnd()
    .split(/;$/m)
    .filter(Boolean);

/** As many at once as the pool has connections. */
async function runTogether(sql: Sql, statements: string[]): Promise<void> {
  const waiting = [...statements];
  const work = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) await sql.unsafe(next);
  };
  await Promise.all(Array.from({ length: sql.options.max }, work));
}

async function planPeople(sql: Sql, count: number): Promise<void> {
  await sql`create unlogged table fill.people (n int, name text, username text, search_keys text[], token_hash text)`;
  for (let first = 0; first < count; first += TOWN) {
    const town = Array.from({ length: TOWN }, (_, place) => {
      const [n, name] = [first + place, nameOf(first + place)];
      const username = `${searchKeysForQuery(name).partly.join("")}${n}`;
      return { n, name, username, search_keys: searchKeysOf(name, username), token_hash: digest(tokenOf(n)) };
    });
    await sql`insert into fill.people select * from jsonb_populate_recordset(null::fill.people, ${sql.json(town)})`;
  }
}

/** Building an index once is far quicker than keeping it up. They are read from the catalogue, so none is forgotten. */
async function withoutIndexes(sql: Sql, load: () => Promise<void>): Promise<void> {
  const parts = await sql<{ stage: number; drop: string; make: string }[]>`
    select * from (
      select case contype when 'f' then 2 else 0 end as stage, conrelid as owner,
        format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
        format('alter table %s add constraint %I %s%s', conrelid::regclass, conname, pg_get_constraintdef(oid),
          case contype when 'f' then ' not valid' end) as make
      from pg_constraint where contype in ('p', 'u', 'f')
      union all
      select 1, indrelid, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
      from pg_index where not exists (select from pg_constraint where conindid = indexrelid and contype in ('p', 'u'))
    ) parts where owner in (select oid from pg_class where relnamespace = 'public'::regnamespace) order by stage desc`;
  const making = (stage: number): string[] => parts.filter((part) => part.stage === stage).map(({ make }) => make);
  for (const { drop } of parts) await sql.unsafe(drop);
  await load();
  await runTogether(sql, making(0));
  await runTogether(sql, making(1));
  for (const foreignKey of making(2)) await sql.unsafe(foreignKey);
}

async function advanceIdentities(sql: Sql): Promise<void> {
  const columns = await sql<{ table: string; column: string }[]>`
    select table_name as table, column_name as column from information_schema.columns
    where table_schema = 'public' and is_identity = 'YES'`;
  for (const { table, column } of columns) {
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql(column)})) from ${sql(table)}`;
  }
}

/** Gives an empty database half a year of play. It needs a superuser, who may write without the triggers. */
export async function fill(url: string, people: number): Promise<void> {
  const database = await openPostgres(url);
  await migrate(database.db);
  const sql = postgres(url, {
    max: Math.min(4, availableParallelism()),
    onnotice: () => {},
    connection: { session_replication_role: "replica", work_mem: "256MB", maintenance_work_mem: "1GB", jit: "off" },
  });
  try {
    if ((await sql`select from users limit 1`).length > 0) throw new Error("That database is not empty.");
    await sql`create schema fill`;
    await sql.unsafe(`create table fill.site as
      select ${people} as people, ${people * BETS_A_PERSON} as bets, potluck_now() as now; analyze fill.site`);
    await planPeople(sql, people);
    for (const statement of statementsIn("plan.sql")) await sql.unsafe(statement);
    await withoutIndexes(sql, () => runTogether(sql, statementsIn("rows.sql")));
    await advanceIdentities(sql);
    await sql`drop schema fill cascade`;
    // The ranking's table needs its statistics too, as it has on any site that has run for a minute.
    await rankPopularBets(database.db);
    const tables = await sql<{ name: string }[]>`select relid::regclass::text as name from pg_stat_user_tables
      order by pg_relation_size(relid) desc`;
    await runTogether(
      sql,
      tables.map(({ name }) => `vacuum (analyze) ${name}`),
    );
  } finally {
    await Promise.all([sql.end(), database.close()]);
  }
}
