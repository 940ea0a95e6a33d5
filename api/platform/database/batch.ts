import { type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Db } from "./database.ts";

interface BatchStatement<Row> {
  execute(values: { keys: string }): Promise<Row[]>;
}

/**
 * The rows that a batch wants, under their table's own name. The keys travel as JSON, because PostgreSQL plans a
 * statement anew for each array, and the limit keeps a plan that was made for a small table from scanning it.
 */
export const wantedRows = (table: PgTable, unique: PgColumn): SQL =>
  sql`json_array_elements_text(${sql.placeholder("keys")}::text::json) as wanted (key),
    lateral (select * from ${table} where ${unique} = wanted.key limit 1) as ${table}`;

export const wantedKey: SQL<string> = sql`wanted.key`;

/**
 * Reads a row by key. Reads made in one turn of the event loop share a statement, since a round trip costs more than
 * a look-up does. The statement is sent after the last of them, so no row is stale. Callers share the rows, and must
 * not change them.
 */
export function readInBatches<Row extends { key: string }>(
  prepare: (db: Db) => BatchStatement<Row>,
): (db: Db, key: string) => Promise<Row | undefined> {
  type Batch = { keys: Set<string>; rows: Promise<Map<string, Row>> };
  const readers = new WeakMap<Db, { statement: BatchStatement<Row>; open?: Batch }>();

  return async (db, key) => {
    const reader = readers.get(db) ?? { statement: prepare(db) };
    if (!reader.open) {
      const keys = new Set<string>();
      const rows = new Promise(setImmediate).then(async () => {
        reader.open = undefined;
        const found = await reader.statement.execute({ keys: JSON.stringify([...keys]) });
        return new Map(found.map((row) => [row.key, row]));
      });
      reader.open = { keys, rows };
      readers.set(db, reader);
    }
    reader.open.keys.add(key);
    return (await reader.open.rows).get(key);
  };
}
