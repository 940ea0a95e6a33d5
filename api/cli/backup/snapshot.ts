import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { type SQL, sql } from "drizzle-orm";
import { withFileRemovalPaused } from "../../bets/comments/pictures/files.ts";
import { type Db, inSnapshot, onlyRow, rowsOf } from "../../platform/database/database.ts";
import { appliedMigrations } from "../../platform/database/migrate.ts";
import { randomCode } from "../../platform/ids.ts";
import { packageVersion } from "../../platform/package-root.ts";
import type { Settings } from "../../platform/settings.ts";
import {
  configureSession,
  listOfNames,
  readCatalogue,
  readSequences,
  type Table,
  withMigrations,
} from "./catalogue.ts";
import type { Header } from "./format.ts";
import { requireRoom } from "./save.ts";

/** The database at one moment, however long it takes to read. */
export interface Snapshot {
  header: Header;
  tables: Table[];
  /** Batches of rows, as lines of a backup. A picture's bytes are null here: they never change, and are read later. */
  read(table: Table): AsyncIterable<string[]>;
  /** Where to read them. */
  db: Db;
}

type SnapshotReader<Result> = (snapshot: Snapshot) => Promise<Result>;

const ROWS_PER_FETCH = 1000;
/** About a thousand rows, or a few hundredths of a second for which the embedded database answers nobody else. */
const PAGES_PER_STEP = 16;

const isPictureBytes = (table: Table, type: string): boolean => table.name === "pictures" && type === "bytea";

function columnsOf(table: Table, cast = sql``): SQL {
  const values = table.columns.map(({ name, type }) =>
    isPictureBytes(table, type) ? sql`null${cast}` : sql`${sql.identifier(name)}${cast}`,
  );
  return sql.join(values, sql`, `);
}

const selectLines = (table: Table, from: string): SQL =>
  sql`select to_json(array[${columnsOf(table, sql`::text`)}])::text as line from ${sql.identifier(from)}`;

const fetchLines = async (db: Db, query: SQL): Promise<string[]> =>
  (await rowsOf<{ line: string }>(db, query)).map(({ line }) => line);

/** Everything that `tx` sees. It must read one snapshot, or have the tables locked. */
export async function snapshotOf(tx: Db): Promise<Snapshot> {
  const { tables } = await readCatalogue(tx);
  const header = {
    release: packageVersion(),
    createdAt: new Date().toISOString(),
    migrations: await appliedMigrations(tx),
    // Sequences ignore snapshots, so they can only be ahead of the rows.
    sequences: await readSequences(tx, tables),
  };
  async function* read(table: Table): AsyncGenerator<string[]> {
    await tx.execute(sql`declare backup no scroll cursor for ${selectLines(table, table.name)}`);
    for (;;) {
      const lines = await fetchLines(tx, sql.raw(`fetch ${ROWS_PER_FETCH} from backup`));
      if (lines.length === 0) break;
      yield lines;
    }
    await tx.execute(sql`close backup`);
  }
  return { header, tables, read, db: tx };
}

/** Holds one transaction open. That suits PostgreSQL, and an embedded database that no server is using. */
export async function withSnapshot<Result>(db: Db, work: SnapshotReader<Result>): Promise<Result> {
  const { tables } = await readCatalogue(db);
  return inSnapshot(db, async (tx) => {
    await configureSession(tx);
    // Before the first read fixes the snapshot: a table that a migration rewrote after that would look empty.
    await tx.execute(sql`lock table ${withMigrations(tables)} in access share mode`);
    return work(await snapshotOf(tx));
  });
}

/** The size of the tables, without their indexes or the bytes of pictures. */
async function bytesToCopy(db: Db, tables: Table[]): Promise<number> {
  const sizes = tables.map(({ name }) =>
    name === "pictures" ? sql`pg_relation_size('pictures')` : sql`pg_table_size(quote_ident(${name}))`,
  );
  return onlyRow(await rowsOf<{ bytes: number }>(db, sql`select (${sql.join(sizes, sql` + `)})::float8 as bytes`))
    .bytes;
}

async function* readInSteps(db: Db, table: Table, copy: string): AsyncGenerator<string[]> {
  const size = sql`select (pg_relation_size(quote_ident(${copy})) / current_setting('block_size')::int)::int as pages`;
  const { pages } = onlyRow(await rowsOf<{ pages: number }>(db, size));
  for (let page = 0; page < pages; page += PAGES_PER_STEP) {
    // The embedded database answers without returning to the event loop, where other calls wait.
    await letOthersRun();
    const range = sql.raw(`ctid >= '(${page},0)' and ctid < '(${page + PAGES_PER_STEP},0)'`);
    const lines = await db.transaction(async (tx) => {
      await configureSession(tx);
      return fetchLines(tx, sql`${selectLines(table, copy)} where ${range}`);
    });
    if (lines.length > 0) yield lines;
  }
}

/**
 * The embedded database has one connection, so an open transaction would stop the site. This copies the rows to
 * temporary tables, which is the only wait that others see, and then reads the copies in short steps.
 */
function withCopiedSnapshot<Result>(db: Db, dataDir: string, work: SnapshotReader<Result>): Promise<Result> {
  const prefix = `backup_${randomCode(6)}`;
  const copyOf = ({ name }: Table): string => `${prefix}_${name}`;
  return withFileRemovalPaused(async () => {
    const { header, tables } = await db.transaction(async (tx) => {
      const snapshot = await snapshotOf(tx);
      requireRoom(dataDir, await bytesToCopy(tx, snapshot.tables));
      for (const table of snapshot.tables) {
        const rows = sql`select ${columnsOf(table)} from ${sql.identifier(table.name)}`;
        const names = listOfNames(table.columns.map(({ name }) => name));
        await tx.execute(sql`create temporary table ${sql.identifier(copyOf(table))} (${names}) as ${rows}`);
      }
      return snapshot;
    });
    try {
      return await work({ header, tables, read: (table) => readInSteps(db, table, copyOf(table)), db });
    } finally {
      await db.execute(sql`drop table ${listOfNames(tables.map(copyOf))}`);
    }
  });
}

/** A snapshot for a server to take, while it goes on answering calls. */
export const withServerSnapshot = <Result>(
  db: Db,
  settings: Settings,
  work: SnapshotReader<Result>,
): Promise<Result> => (settings.databaseUrl ? withSnapshot(db, work) : withCopiedSnapshot(db, settings.dataDir, work));

/**
 * Deletes the files of temporary tables that a killed server left. PostgreSQL does the same when it starts, but in a
 * process that the embedded database lacks. Call it while holding the database, before any backup.
 */
export function removeAbandonedSnapshots({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl) return;
  const folder = join(dataDir, "database", "base");
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (/[\\/]t\d+_\d+[\w.]*$/.test(path)) rmSync(join(folder, path));
  }
}
