import { sql } from "drizzle-orm";
import { type Db, rowsOf } from "../../platform/database/database.ts";
import { SetupError } from "../../platform/errors.ts";
import { inOurSchema, listOfNames, readCatalogue, type Table } from "./catalogue.ts";
import type { Entry, Header, TableStart } from "./format.ts";

/**
 * Rows must arrive as they were: no trigger may refuse a balance, or pay a transfer again. Foreign keys go too, so that
 * order does not matter, and are checked as they come back. This needs only the tables' owner, where
 * `session_replication_role` needs a superuser.
 */
async function withoutTriggersOrForeignKeys(tx: Db, tables: Table[], work: () => Promise<void>): Promise<void> {
  const all = await rowsOf<{ owner: string; disable: string; enable: string }>(
    tx,
    sql`select relname as owner, format('alter table %I disable trigger %I', relname, tgname) as disable,
        format('alter table %I enable trigger %I', relname, tgname) as enable
      from pg_trigger join pg_class c on c.oid = tgrelid
      where relnamespace = ${inOurSchema} and not tgisinternal and tgenabled = 'O'
      union all
      select relname, format('alter table %I drop constraint %I', relname, conname),
        format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(k.oid))
      from pg_constraint k join pg_class c on c.oid = conrelid
      where relnamespace = ${inOurSchema} and contype = 'f'`,
  );
  const rules = all.filter(({ owner }) => tables.some(({ name }) => name === owner));
  for (const { disable } of rules) await tx.execute(sql.raw(disable));
  await work();
  for (const { enable } of rules) await tx.execute(sql.raw(enable));
}

function inserterFor(tx: Db, tables: Table[], { table, columns }: TableStart): (rows: string[]) => Promise<unknown> {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, place) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type) throw new SetupError(`The backup holds ${table}.${column}, which Potluck's migrations do not make.`);
    return `(line ->> ${place})::${type}`;
  });
  return (rows) =>
    tx.execute(sql`insert into ${sql.identifier(table)} (${listOfNames(columns)}) overriding system value
      select ${sql.raw(values.join(", "))} from jsonb_array_elements(${`[${rows.join(",")}]`}::text::jsonb) line`);
}

async function setSequences(tx: Db, { sequences }: Header): Promise<void> {
  for (const [name, last] of Object.entries(sequences)) {
    await tx.execute(sql`select setval(quote_ident(${name})::regclass, ${last}::text::bigint)`);
  }
}

/** Fills tables that the backup's own migrations have just made. */
export async function load(tx: Db, entries: AsyncIterable<Entry>): Promise<void> {
  const { tables } = await readCatalogue(tx);
  const everyTable = listOfNames(tables.map(({ name }) => name));
  await withoutTriggersOrForeignKeys(tx, tables, async () => {
    // Rows that a migration inserted are in the backup as well.
    await tx.execute(sql`truncate ${everyTable}`);
    let insert: ReturnType<typeof inserterFor> | undefined;
    for await (const entry of entries) {
      if ("header" in entry) await setSequences(tx, entry.header);
      else if ("table" in entry) insert = inserterFor(tx, tables, entry);
      else if ("rows" in entry) await insert?.(entry.rows);
    }
    await tx.execute(sql`analyze ${everyTable}`);
  });
}
