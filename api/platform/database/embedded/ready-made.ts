import { createHash } from "node:crypto";
import fs from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { packageRoot } from "../../package-root.ts";
import { syncFolder } from "../../sync-folder.ts";
import { migrate, readMigrations } from "../migrate.ts";

/** Each path in a database's folder, parents first, with its bytes gzipped and in base64, or null for a directory. */
type PackedFolder = Record<string, string | null>;

const SYNCS_AT_ONCE = 16;

/** Named after the migrations and PGlite's version, so that a checkout never uses one that was built for others. */
function readyMadeFile(): string {
  const { dependencies } = JSON.parse(fs.readFileSync(join(packageRoot, "package.json"), "utf8"));
  const inputs = [dependencies["@electric-sql/pglite"], ...readMigrations().map(({ hash }) => hash)];
  const name = createHash("sha256").update(inputs.join()).digest("hex").slice(0, 16);
  return join(packageRoot, "dist/database", `${name}.json`);
}

/** Takes seconds and over 700 MB of memory, which is why the build does it and not a host's first start. */
async function makeDatabase(folder: string): Promise<void> {
  const pglite = await PGlite.create(folder, { initDbStartParams: ["--wal-segsize=1"] });
  await migrate(drizzle({ client: pglite }));
  // The templates are two thirds of the files, and serve only to create further databases.
  await pglite.exec("update pg_database set datistemplate = false");
  for (const statement of ["drop database template0", "drop database template1", "checkpoint"]) {
    await pglite.exec(statement);
  }
  await pglite.close();
}

const pathsIn = (folder: string): string[] => fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();

/** The build's step. The result is one file, because npm leaves out empty directories, which PostgreSQL needs. */
export async function buildReadyMade(): Promise<void> {
  const file = readyMadeFile();
  const draft = join(dirname(file), "draft");
  fs.rmSync(dirname(file), { recursive: true, force: true });
  fs.mkdirSync(draft, { recursive: true });
  await makeDatabase(draft);

  const packed: PackedFolder = {};
  for (const name of pathsIn(draft)) {
    const path = join(draft, name);
    packed[name.replaceAll("\\", "/")] = fs.statSync(path).isFile()
      ? gzipSync(fs.readFileSync(path)).toString("base64")
      : null;
  }
  fs.rmSync(draft, { recursive: true });
  fs.writeFileSync(file, JSON.stringify(packed));
}

function unpack(file: string, folder: string): void {
  for (const [name, bytes] of Object.entries(JSON.parse(fs.readFileSync(file, "utf8")) as PackedFolder)) {
    if (bytes === null) fs.mkdirSync(join(folder, name), { mode: 0o700 });
    else fs.writeFileSync(join(folder, name), gunzipSync(Buffer.from(bytes, "base64")), { mode: 0o600 });
  }
}

/** Several at a time, so that the file system can commit them together. An empty file is only a directory's entry. */
async function syncAllIn(folder: string): Promise<void> {
  const entries = pathsIn(folder).map((name) => ({ path: join(folder, name), stats: fs.statSync(join(folder, name)) }));
  const files = entries.filter(({ stats }) => stats.isFile() && stats.size > 0).values();
  async function syncFiles(): Promise<void> {
    for (const { path } of files) {
      const file = await open(path, "r+");
      await file.sync().finally(() => file.close());
    }
  }
  await Promise.all(Array.from({ length: SYNCS_AT_ONCE }, syncFiles));
  const folders = entries.filter(({ stats }) => stats.isDirectory()).map(({ path }) => path);
  await Promise.all([...folders, folder].map(syncFolder));
}

/**
 * Puts an empty, migrated database in `folder`: the ready-made one, unless this is a checkout that is not built. It is
 * made beside its place, synced and then renamed, so that a first start that is cut short leaves no half a database.
 */
export async function createDatabaseFolder(folder: string): Promise<void> {
  const [draft, readyMade] = [`${folder}.new`, readyMadeFile()];
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { mode: 0o700 });
  if (fs.existsSync(readyMade)) unpack(readyMade, draft);
  else await makeDatabase(draft);
  await syncAllIn(draft);
  fs.renameSync(draft, folder);
  await syncFolder(dirname(folder));
}
