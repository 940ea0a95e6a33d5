import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { scratchFolders } from "../../../tests/support/scratch-folder.ts";
import { DAY, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { dailyBackup } from "./daily.ts";
import { verifyBackup } from "./format.ts";

const world = worldForFile();
const newFolder = scratchFolders();

function givenSite(changes = {}) {
  const backupDir = join(newFolder(), "backups");
  mkdirSync(backupDir);
  const settings = { ...world.deps.settings, backupDir, backupKeep: 3, ...changes };
  return {
    backupDir,
    run: (deps = {}) => dailyBackup.run({ ...world.deps, settings, ...deps }),
    files: () => readdirSync(backupDir).sort(),
  };
}

const skipToNoon = () => world.skip(DAY + 12 * HOUR - (Date.parse(world.inMs(0)) % DAY));
const today = () => world.inMs(0).slice(0, 10);

test("a database that was only started makes no backup, and nor does one that is told not to", async () => {
  await world.runDueWork();
  const empty = givenSite();
  await empty.run();
  expect(empty.files()).toEqual([]);

  await world.player();
  for (const site of [givenSite({ backupKeep: 0 }), givenSite({ databaseUrl: "postgres://elsewhere" })]) {
    await site.run();
    expect(site.files()).toEqual([]);
  }
});

test("there is one backup a day, however often it is tried, and only its own oldest go", async () => {
  await world.player();
  const site = givenSite();
  await site.run({ secretKey: "another site that shares the folder" });
  for (const name of ["daily-2001-01-01.potluck", "manual-2001-01-01-000000.potluck", "notes.partial"]) {
    writeFileSync(join(site.backupDir, name), "");
  }
  const strangers = site.files();
  const own = () => site.files().filter((name) => !strangers.includes(name));

  const days = [];
  for (const downtimeDays of [0, 0, 30, 0, 0]) {
    await world.skip(downtimeDays * DAY);
    await skipToNoon();
    days.push(today());
    await site.run();
    writeFileSync(join(site.backupDir, `${own().at(-1)}.Ab3dE9.partial`), "left by a crash");
    await site.run();
    expect(own().map((name) => name.slice(6, 16))).toEqual(days.slice(-3));
  }
  expect(site.files()).toEqual(expect.arrayContaining(strangers));
  expect((await verifyBackup(join(site.backupDir, own().at(-1)))).rowCounts.users).toBeGreaterThan(0);
});

test("a backup that fails leaves the older ones and no half a file, and the next try makes up for it", async () => {
  await world.player();
  const site = givenSite({ backupKeep: 1 });
  await skipToNoon();
  await site.run();
  const yesterday = site.files();
  await skipToNoon();

  const failing = Object.assign(Object.create(world.deps.db), {
    transaction: () => world.deps.db.execute(sql`select 1 / 0`),
  });
  await expect(site.run({ db: failing })).rejects.toThrow();
  expect(site.files()).toEqual(yesterday);

  await site.run();
  expect(site.files()).toEqual([expect.stringContaining(today())]);
  rmSync(site.backupDir, { recursive: true });
  await site.run();
  expect(site.files()).toHaveLength(1);
});
