import { type SQL, sql } from "drizzle-orm";
import { type Db, rowsOf } from "../../platform/database/database.ts";
import { readMigrations } from "../../platform/database/migrate.ts";

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export interface Catalogue {
  tables: Table[];
  /** Tables that someone else keeps in the same schema. They are neither copied nor dropped. */
  otherTables: string[];
}

/** Tables whose rows Potluck writes with nobody signed up, and which do not make a database one that holds data. */
const BOOKKEEPING = ["change_readers", "push_keys", "sign_in_attempts"];

export const inOurSchema: SQL = sql`(select oid from pg_namespace where nspname = current_schema())`;

/** The names that the migrations give to things of one kind. */
export function namesInMigrations(kind: "table" | "function"): Set<string> {
  const text = readMigrations()
    .flatMap((migration) => migration.sql)
    .join("\n");
  const naming = `(?:create (?:or replace |unlogged )?${kind}(?: if not exists)?|alter ${kind} \\S+ rename to)`;
  const pattern = new RegExp(`${naming} (?:"?public"?\\.)?"?(\\w+)`, "gi");
  return new Set(Array.from(text.matchAll(pattern), ([, name = ""]) => name));
}

export async function readCatalogue(db: Db): Promise<Catalogue> {
  const all = await rowsOf<Table>(
    db,
    sql`select relname as name,
        (select coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
            order by attnum), '[]')
          from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
      from pg_class c
      where relnamespace = ${inOurSchema} and relkind in ('r', 'p') and not relispartition and relname <> 'migrations'
        and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
      order by relname`,
  );
  const ours = namesInMigrations("table");
  return {
    tables: all.filter(({ name }) => ours.has(name)),
    otherTables: all.map(({ name }) => name).filter((name) => !ours.has(name)),
  };
}

export const listOfNames = (names: string[]): SQL =>
  sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );

export const withMigrations = (tables: Table[]): SQL => listOfNames(["migrations", ...tables.map(({ name }) => name)]);

/** The last value of each sequence that a column of `tables` owns, if it ever gave one. */
export async function readSequences(db: Db, tables: Table[]): Promise<Record<string, string>> {
  const sequences = await rowsOf<{ name: string; owner: string }>(
    db,
    sql`select s.relname as name, t.relname as owner
      from pg_class s
      join pg_depend d on d.classid = 'pg_class'::regclass and d.objid = s.oid and d.deptype in ('a', 'i')
      join pg_class t on t.oid = d.refobjid
      where s.relkind = 'S' and s.relnamespace = ${inOurSchema} order by 1`,
  );
  const values: Record<string, string> = {};
  for (const { name, owner } of sequences) {
    if (!tables.some((table) => table.name === owner)) continue;
    // Not from pg_sequences, which says null to a role that may not read it.
    const query = sql`select last_value::text as last from ${sql.identifier(name)} where is_called`;
    for (const { last } of await rowsOf<{ last: string }>(db, query)) values[name] = last;
  }
  return values;
}

export async function holdsData(db: Db, tables: Table[]): Promise<boolean> {
  for (const { name } of tables.filter((table) => !BOOKKEEPING.includes(table.name))) {
    if ((await rowsOf(db, sql`select 1 from ${sql.identifier(name)} limit 1`)).length > 0) return true;
  }
  return false;
}

/** For this transaction: values as text that every server reads back alike, and no limit on how long it may take. */
export async function configureSession(tx: Db): Promise<void> {
  const settings = [
    "timezone = 'UTC'",
    "datestyle = 'ISO, YMD'",
    "intervalstyle = 'iso_8601'",
    "bytea_output = 'hex'",
    "extra_float_digits = 3",
    "statement_timeout = 0",
    "lock_timeout = 0",
    "idle_in_transaction_session_timeout = 0",
  ];
  for (const setting of settings) await tx.execute(sql.raw(`set local ${setting}`));
}
