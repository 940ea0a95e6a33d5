import type { FileHandle } from "node:fs/promises";
import { sql } from "drizzle-orm";
import { type Db, inSnapshot, rowsOf } from "../../platform/database/database.ts";
import { appliedMigrations } from "../../platform/database/migrate.ts";
import { packageVersion } from "../../platform/package-root.ts";
import { configureSession, readCatalogue, readSequences, type Table, withMigrations } from "./catalogue.ts";
import { type Entry, writeEntries } from "./format.ts";

/** A row that holds a picture can be megabytes. */
const rowsPerFetch = ({ columns }: Table): number => (columns.some(({ type }) => type === "bytea") ? 1 : 1000);

async function* entriesOfTable(tx: Db, table: Table): AsyncGenerator<Entry> {
  const columns = table.columns.map(({ name }) => name);
  yield { table: table.name, columns };
  const values = sql.join(
    columns.map((name) => sql`${sql.identifier(name)}::text`),
    sql`, `,
  );
  await tx.execute(sql`declare backup no scroll cursor for
    select to_json(array[${values}])::text as line from ${sql.identifier(table.name)}`);
  const fetch = sql.raw(`fetch ${rowsPerFetch(table)} from backup`);
  for (;;) {
    const rows = await rowsOf<{ line: string }>(tx, fetch);
    if (rows.length === 0) break;
    yield { rows: rows.map(({ line }) => line) };
  }
  await tx.execute(sql`close backup`);
}

/** Everything that `tx` sees. It must read one snapshot, or have the tables locked. */
export async function* entriesOf(tx: Db): AsyncGenerator<Entry> {
  const { tables } = await readCatalogue(tx);
  yield {
    header: {
      release: packageVersion(),
      createdAt: new Date().toISOString(),
      migrations: await appliedMigrations(tx),
      // Sequences ignore snapshots, so they can only be ahead of the rows.
      sequences: await readSequences(tx, tables),
    },
  };
  for (const table of tables) yield* entriesOfTable(tx, table);
}

/** Writes one snapshot of the database, whatever others write to it meanwhile. */
export async function dump(db: Db, file: FileHandle): Promise<void> {
  const { tables } = await readCatalogue(db);
  await inSnapshot(db, async (snapshot) => {
    await configureSession(snapshot);
    // Before the first read fixes the snapshot: a table that a migration rewrote after that would look empty.
    await snapshot.execute(sql`lock table ${withMigrations(tables)} in access share mode`);
    await writeEntries(entriesOf(snapshot), file);
  });
}
