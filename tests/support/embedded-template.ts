import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");

/** A name in the cache that stays the same for as long as the migrations and PGlite do. */
export function templatePath(extension: string): string {
  const migrations = readdirSync(join(root, "drizzle")).filter((name) => name.endsWith(".sql"));
  const inputs = [...migrations.map((name) => `drizzle/${name}`), "node_modules/@electric-sql/pglite/package.json"];
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(join(root, input)));
  const cache = join(root, "node_modules/.cache/potluck");
  mkdirSync(cache, { recursive: true });
  return join(cache, `${hash.digest("base64url")}.${extension}`);
}

/** A data folder with an empty, migrated database. Copying it saves a server most of its first start. */
export async function templateDataDir(): Promise<string> {
  const folder = templatePath("data");
  if (existsSync(folder)) return folder;

  const { openEmbedded } = await import("../../api/platform/database/embedded.ts");
  const { migrate } = await import("../../api/platform/database/migrate.ts");
  const draft = mkdtempSync(`${folder}.`);
  try {
    const database = await openEmbedded(draft);
    await migrate(database.db).finally(database.close);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another test process may have made the same folder meanwhile.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
