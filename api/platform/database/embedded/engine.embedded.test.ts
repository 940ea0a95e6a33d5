import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { potluck } from "../../../../tests/support/potluck-command.ts";
import { scratchFolders } from "../../../../tests/support/scratch-folder.ts";
import { canMountSmallDisk, smallDisk } from "../../../../tests/support/small-disk.ts";
import { readSettings } from "../../settings.ts";
import { rowsOf } from "../database.ts";
import { openEmbedded } from "../embedded.ts";
import { appliedMigrations, readMigrations } from "../migrate.ts";
import { vacuumTables, watchDisk } from "./upkeep.ts";

const MB = 2 ** 20;
const newFolder = scratchFolders();

const sizeOf = (folder) =>
  fs.readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + fs.statSync(join(folder, name)).size, 0);

/** Runs code on an open database in a process of its own, since it is meant to end that process. */
function runWithDatabase(dataDir, code) {
  const script = `
    import { openEmbedded } from "${new URL("../embedded.ts", import.meta.url)}";
    import { startWatchdog } from "${new URL("watchdog.ts", import.meta.url)}";
    const { db } = await openEmbedded(${JSON.stringify(dataDir)});
    ${code}`;
  const args = ["--import=tsx", "--input-type=module", "--eval", script];
  return spawnSync(process.execPath, args, { encoding: "utf8", timeout: 100_000, killSignal: "SIGKILL" });
}

test("a new database comes migrated, and works where folders cannot be synced, as on Windows", async () => {
  const handle = await fs.promises.open(import.meta.filename);
  await handle.close();
  const [{ fsyncSync }, fileHandles] = [fs, Object.getPrototypeOf(handle)];
  let refusals = 0;
  function syncAsWindows(descriptor) {
    if (!fs.fstatSync(descriptor).isDirectory()) return fsyncSync(descriptor);
    refusals += 1;
    throw Object.assign(new Error("EPERM: operation not permitted, fsync"), { code: "EPERM" });
  }
  vi.spyOn(fs, "fsyncSync").mockImplementation(syncAsWindows);
  vi.spyOn(fileHandles, "sync").mockImplementation(async function () {
    syncAsWindows(this.fd);
  });
  onTestFinished(() => vi.restoreAllMocks());

  const { db, close } = await openEmbedded(newFolder());
  expect(await appliedMigrations(db)).toHaveLength(readMigrations().length);
  expect(refusals).toBeGreaterThan(0);
  refusals = 0;
  await db.execute(sql`create table kept as select 1 as n`);
  await db.execute(sql`select pg_switch_wal()`);
  await db.execute(sql`checkpoint`);
  expect(refusals).toBeGreaterThan(0);
  expect(await rowsOf(db, sql`select n from kept`)).toEqual([{ n: 1 }]);
  await close();
});

test("upkeep gives back the space of deleted rows, of the log, and of spare log files", async () => {
  const dataDir = newFolder();
  const folder = join(dataDir, "database");
  await (await openEmbedded(dataDir)).close();
  const before = sizeOf(folder);
  fs.writeFileSync(join(folder, "pg_wal/000000010000000100000000"), Buffer.alloc(16 * MB));

  const { db, close } = await openEmbedded(dataDir);
  await db.execute(sql`create table notes (n int, note text)`);
  await db.execute(sql`insert into notes select n, repeat('x', 1000) from generate_series(1, 20000) n`);
  await db.execute(sql`delete from notes where n % 100 <> 0`);
  expect(sizeOf(folder)).toBeGreaterThan(before + 40 * MB);

  const deps = { db, settings: readSettings({ DATA_DIR: dataDir }) };
  for (const job of [vacuumTables, watchDisk()]) await job.run(deps);
  expect(sizeOf(folder)).toBeLessThan(before + 10 * MB);
  expect(await rowsOf(db, sql`select from notes`)).toHaveLength(200);
  await close();
});

test("a statement that never ends makes the process exit, but a long one that gets on does not", async () => {
  const dataDir = newFolder();
  const { status, stdout, stderr } = runWithDatabase(
    dataDir,
    `startWatchdog(db, 1000);
    await db.execute(\`do $$ begin while clock_timestamp() < now() + interval '2 seconds' loop
      perform pg_read_file('PG_VERSION'); end loop; end $$\`);
    (await import("node:fs")).writeSync(1, "finished");
    await db.execute("do $$ begin loop end loop; end $$");`,
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: "finished" });
  expect(stderr).toContain("The embedded database has hung");
  expect(await potluck(["audit"], { DATA_DIR: dataDir })).toMatchObject({ code: 0 });
});

describe.runIf(canMountSmallDisk)("when its log cannot be written", () => {
  test("the process exits and names the disk, and what was committed is kept", async () => {
    const disk = await smallDisk(32, onTestFinished);
    const { status, stderr } = runWithDatabase(
      disk.folder,
      `await db.execute("create table kept as select 1 as n");
      for (;;) await db.execute("select pg_logical_emit_message(true, 'filler', repeat('x', 1000000))");`,
    );
    expect(status).toBe(1);
    expect(stderr).toContain(`The disk that holds ${disk.folder} is full`);

    const largerDisk = newFolder();
    fs.cpSync(disk.folder, largerDisk, { recursive: true });
    const { db, close } = await openEmbedded(largerDisk);
    expect(await rowsOf(db, sql`select n from kept`)).toEqual([{ n: 1 }]);
    await close();
  });
});
