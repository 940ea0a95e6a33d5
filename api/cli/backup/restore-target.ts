import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { type Database, type Db, rowsOf } from "../../platform/database/database.ts";
import { FolderInUse } from "../../platform/database/folder-lock.ts";
import { appliedMigrations } from "../../platform/database/migrate.ts";
import { connectDatabase } from "../../platform/database/open.ts";
import { SetupError } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";
import { holdsData, inOurSchema, namesInMigrations, readCatalogue, type Table, withMigrations } from "./catalogue.ts";
import { entriesOf } from "./dump.ts";
import { zipEntries } from "./format.ts";
import { newBackupPath, saveBackup } from "./save.ts";
import { snapshotOf } from "./snapshot.ts";

const inUse = (place: string): SetupError =>
  new SetupError(`A Potluck is using ${place}. Stop every server on it, and restore again.`);

/** The database to restore into, not migrated. On PostgreSQL it connects under a name that no server has. */
export async function openTarget(settings: Settings): Promise<Database> {
  const url = settings.databaseUrl;
  // Appended as text, since the last of two values holds, and `URL` would spell the host's other options differently.
  const databaseUrl = url && `${url}${url.includes("?") ? "&" : "?"}application_name=potluck-restore`;
  try {
    return await connectDatabase({ ...settings, databaseUrl });
  } catch (error) {
    throw error instanceof FolderInUse ? inUse(settings.dataDir) : error;
  }
}

/** The embedded database's lock makes this check needless there. It retries, since a closed connection can linger. */
export async function requireNoServer(tx: Db, { databaseUrl }: Settings): Promise<void> {
  if (!databaseUrl) return;
  const serverName = new URL(databaseUrl).searchParams.get("application_name") ?? "potluck";
  const servers = sql`select pid from pg_stat_activity
    where datname = current_database() and application_name in ('potluck', ${serverName})`;
  for (let tries = 1; (await rowsOf(tx, servers)).length > 0; tries++) {
    if (tries === 10) throw inUse("the database in DATABASE_URL");
    await sleep(200);
    await tx.execute(sql`select pg_stat_clear_snapshot()`);
  }
}

async function dropSchema(tx: Db, tables: Table[]): Promise<void> {
  const functions = await rowsOf<{ name: string; signature: string }>(
    tx,
    sql`select proname as name, oid::regprocedure::text as signature from pg_proc where pronamespace = ${inOurSchema}`,
  );
  const ours = namesInMigrations("function");
  for (const { name, signature } of functions) {
    if (ours.has(name)) await tx.execute(sql.raw(`drop function if exists ${signature} cascade`));
  }
  // No cascade: a host's own view of these tables stops the restore, and is not dropped unasked.
  await tx.execute(sql`drop table ${withMigrations(tables)}`);
}

/** Removes Potluck from the database, within the restore's transaction. Resolves to where its data was saved, if any. */
export async function clearTarget(tx: Db, settings: Settings, replace: boolean): Promise<string | undefined> {
  const { tables, otherTables } = await readCatalogue(tx);
  const hasPotluck = (await appliedMigrations(tx)).length > 0;
  if (!hasPotluck && tables.length > 0) {
    const names = tables.map(({ name }) => name).join(", ");
    throw new SetupError(`Another program's tables are in the way: ${names}. Restore into a database of its own.`);
  }
  if (otherTables.length > 0 && !replace) {
    throw new SetupError(
      `The database holds tables that are not Potluck's: ${otherTables.join(", ")}. ` +
        "If it is the right one, add --replace, which leaves them as they are.",
    );
  }
  if (!hasPotluck) return undefined;

  await tx.execute(sql`lock table ${withMigrations(tables)}`);
  let saved: string | undefined;
  if (await holdsData(tx, tables)) {
    if (!replace) {
      throw new SetupError("The database already holds data. Add --replace to save that to a file and replace it.");
    }
    saved = await newBackupPath(settings.backupDir, "before-restore");
    await saveBackup(saved, zipEntries(entriesOf(await snapshotOf(tx), settings)));
  }
  await dropSchema(tx, tables);
  return saved;
}
