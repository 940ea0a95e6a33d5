import { existsSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../errors.ts";
import type { Settings } from "../settings.ts";
import type { Database, Db } from "./database.ts";
import { appliedMigrations, migrate } from "./migrate.ts";

/** Connects to the database that the settings name, without migrating it. Only the driver in use is loaded. */
export async function connectDatabase({ databaseUrl, dataDir }: Settings): Promise<Database> {
  return databaseUrl
    ? (await import("./postgres.ts")).openPostgres(databaseUrl)
    : (await import("./embedded.ts")).openEmbedded(dataDir);
}

async function connectAnd(settings: Settings, prepare: (db: Db) => Promise<void>): Promise<Database> {
  const database = await connectDatabase(settings);
  try {
    await prepare(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Creates the embedded database if it is missing, and applies the migrations. */
export const openDatabase = (settings: Settings): Promise<Database> => connectAnd(settings, migrate);

/** Neither creates nor migrates, so that a mistyped setting cannot make a command report on a new, empty database. */
export async function openExistingDatabase(settings: Settings): Promise<Database> {
  const place = settings.databaseUrl ? "at DATABASE_URL" : `in ${settings.dataDir}`;
  const missing = new SetupError(
    `There is no Potluck database ${place}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, "database"))) throw missing;
  return connectAnd(settings, async (db) => {
    if ((await appliedMigrations(db)).length === 0) throw missing;
  });
}
