import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { commands } from "../../api/cli/commands.ts";
import { type Db, rowsOf } from "../../api/platform/database/database.ts";
import { digest } from "../../api/platform/ids.ts";
import { packageRoot } from "../../api/platform/package-root.ts";
import { settingNames } from "../../api/platform/settings.ts";

const readMigration = (name: string): string => readFileSync(join(packageRoot, "drizzle", name), "utf8");

/** What a host's scripts and settings rely on. */
export const hostSurface = () => ({
  commands: Object.fromEntries(Object.entries(commands).map(([name, { takes }]) => [name, takes])),
  settings: settingNames,
});

export type HostSurface = ReturnType<typeof hostSurface>;

/** Lists the migrations in the order in which they run, with digests that ignore line endings. */
export const migrationFiles = (): { name: string; digest: string }[] =>
  JSON.parse(readMigration("meta/_journal.json")).entries.map(({ tag }) => ({
    name: tag,
    digest: digest(readMigration(`${tag}.sql`).replaceAll("\r\n", "\n")),
  }));

/** PostgreSQL opens a data folder only if all three are its own. */
export async function storageVersion(db: Db) {
  const query = sql`select current_setting('server_version_num')::int / 10000 as major,
    catalog_version_no as catalogue, pg_control_version as control from pg_control_system()`;
  return (await rowsOf(db, query))[0];
}
