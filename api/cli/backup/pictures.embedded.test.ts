import { randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { openTestDatabase } from "../../../tests/support/database.ts";
import { upload } from "../../../tests/support/pictures.ts";
import { scratchFolders } from "../../../tests/support/scratch-folder.ts";
import { canMountSmallDisk, smallDisk } from "../../../tests/support/small-disk.ts";
import { digestTables } from "../../../tests/support/table-digests.ts";
import { DAY, worldForFile } from "../../../tests/support/world.ts";
import { createApp } from "../../app.ts";
import {
  pictureFile,
  picturesFolder,
  removePictureFiles,
  writePictureFiles,
} from "../../bets/comments/pictures/files.ts";
import { type Database, rowsOf } from "../../platform/database/database.ts";
import { readSettings } from "../../platform/settings.ts";
import { hostRoutes } from "../host-routes.ts";
import { hostToken } from "../run-on-host.ts";
import { dailyBackup } from "./daily.ts";
import { dump } from "./dump.ts";
import { checkBackup, restoreInto } from "./restore.ts";
import { saveBackup } from "./save.ts";

const world = worldForFile();
const newFolder = scratchFolders();
const targetSettings = readSettings({ DATA_DIR: newFolder() });
let target: Database;
let owner: Awaited<ReturnType<typeof world.player>>;

beforeAll(async () => {
  target = await openTestDatabase();
  owner = await world.player();
});
afterAll(() => target.close());
beforeEach(async () => {
  await world.deps.db.execute(sql`delete from pictures`);
  for (const folder of [picturesFolder(world.deps.settings), world.deps.settings.backupDir]) {
    rmSync(folder, { recursive: true, force: true });
  }
});

async function givenPicture(id, { bytes = 1000, inRow = false } = {}) {
  const picture = { image: randomBytes(bytes), thumbnail: randomBytes(100) };
  if (!inRow) await writePictureFiles(world.deps.settings, id, picture);
  const { image = null, thumbnail = null } = inRow ? picture : {};
  await world.deps.db.execute(sql`insert into pictures (id, owner_id, width, height, image, thumbnail, stored_bytes)
    values (${id}, ${owner.id}, 1, 1, ${image}, ${thumbnail}, ${bytes + 100})`);
}

async function deletePicture(id) {
  await world.deps.db.execute(sql`delete from pictures where id = ${id}`);
  await removePictureFiles(world.deps.settings, [id]);
}

const askForBackup = (signal?, app = world.app) =>
  app.request("/host/backup", {
    method: "POST",
    headers: { authorization: `Bearer ${hostToken(world.deps.secretKey)}` },
    signal,
  });

async function saved(answer) {
  const path = join(newFolder(), "manual.potluck");
  await saveBackup(path, (await answer).body);
  return path;
}

/** Makes the next day's backup, keeping two, and resolves to its path. */
async function nextDaily() {
  await world.skip(DAY);
  const { backupDir } = world.deps.settings;
  await dailyBackup.run({ ...world.deps, settings: { ...world.deps.settings, backupKeep: 2 } });
  return join(
    backupDir,
    readdirSync(backupDir).findLast((name) => name.endsWith(".potluck")),
  );
}

const restore = async (path, options = { replace: true }) =>
  restoreInto(target.db, targetSettings, await checkBackup(path), options);
const ours = () => digestTables(world.deps.db, undefined, world.deps.settings.dataDir);
const restored = () => digestTables(target.db, undefined, targetSettings.dataDir);
const restoredRows = () => rowsOf(target.db, sql`select id, image, thumbnail from pictures order by id`);
const inFiles = (...ids) => ids.map((id) => ({ id, image: null, thumbnail: null }));
const idsIn = (folder) => [...new Set(readdirSync(folder).map((name) => name.split(".")[0]))].sort();
const sharedFolder = ({ backupDir } = world.deps.settings) =>
  join(
    backupDir,
    readdirSync(backupDir).find((name) => name.startsWith("daily-pictures-")),
  );
const sharedFile = (start) =>
  join(
    sharedFolder(),
    readdirSync(sharedFolder()).find((name) => name.startsWith(start)),
  );
const copiesOfTables = () => rowsOf(world.deps.db, sql`select relname from pg_class where relpersistence = 't'`);

test("a restore into an empty database keeps the pictures of one that was moved aside", async () => {
  await givenPicture("pic_backed_up");
  await writePictureFiles(targetSettings, "pic_newer", { image: randomBytes(9), thumbnail: randomBytes(9) });
  const { lines } = await restore(await saved(askForBackup()), {});
  expect(idsIn(picturesFolder(targetSettings))).toEqual(["pic_backed_up"]);
  expect(idsIn(/were moved to (.*)\.$/.exec(lines.at(-1))[1])).toEqual(["pic_newer"]);
});

test("calls are answered while a backup's reader is stalled, and the backup is of the moment it began", async () => {
  await givenPicture("pic_large", { bytes: 1_000_000 });
  await givenPicture("pic_larger", { bytes: 1_100_000 });
  await givenPicture("pic_deleted");
  await givenPicture("pic_in_row", { inRow: true });
  const { bet } = await world.givenBet([0]);
  // More rows than one step reads.
  await world.deps.db.execute(sql`insert into users (id, name, username)
    select 'usr_' || n, 'Extra', 'user' || n from generate_series(1, 3000) n`);
  const before = await ours();

  const unread = await askForBackup();
  await owner.join(bet, 1);
  await upload(world, owner);
  await deletePicture("pic_deleted");
  expect(idsIn(picturesFolder(world.deps.settings))).toContain("pic_deleted");

  expect(await restore(await saved(unread))).toMatchObject({ ok: true });
  expect(await restored()).toEqual(before);
  expect(await restoredRows()).toEqual(inFiles("pic_deleted", "pic_in_row", "pic_large", "pic_larger"));
  expect(idsIn(picturesFolder(world.deps.settings))).not.toContain("pic_deleted");
  expect(await copiesOfTables()).toEqual([]);
});

test("a reader that goes away leaves no copy of the tables, and no deleted picture", async () => {
  await givenPicture("pic_large", { bytes: 1_000_000 });
  const reader = new AbortController();
  await askForBackup(reader.signal);
  await deletePicture("pic_large");
  expect(await copiesOfTables()).not.toEqual([]);
  reader.abort();
  await vi.waitFor(() => expect(idsIn(picturesFolder(world.deps.settings))).toEqual([]), 30_000);
  expect(await copiesOfTables()).toEqual([]);
});

test("backups made while people join, post and delete pictures restore with every picture", async () => {
  const { bet } = await world.givenBet([], { deadline: world.inMs(2 * DAY) });
  let isPlaying = true;
  const playing = [1, 2].map(async () => {
    while (isPlaying) {
      const player = await world.player();
      await player.join(bet, 0);
      const post = async () =>
        (await player.act(bet, "comments", { text: "Look", pictures: [(await upload(world, player)).id] })).comment;
      await post();
      await player.api("DELETE /bets/{id}/comments/{commentId}", {
        params: { id: bet.id, commentId: (await post()).id },
      });
    }
  });
  await vi.waitFor(async () => expect(await rowsOf(world.deps.db, sql`select from pictures`)).not.toEqual([]), 30_000);
  const backups = [await saved(askForBackup()), await nextDaily()];
  isPlaying = false;
  await Promise.all(playing);

  for (const path of backups) {
    const { lostPictures, rowCounts } = await checkBackup(path);
    expect(lostPictures).toEqual([]);
    expect(await restore(path)).toMatchObject({ ok: true });
    expect((await restored()).pictures.rows).toBe(rowCounts.pictures);
    const bare = sql`select id from comments c where text = 'Look' and not exists (select from pictures where comment_id = c.id)`;
    expect(await rowsOf(target.db, bare)).toEqual([]);
  }
  await world.deps.db.execute(sql`delete from comments`);
});

test("daily backups share one copy of a picture, until the last that has it goes", async () => {
  await givenPicture("pic_kept", { bytes: 500_000 });
  await givenPicture("pic_deleted", { inRow: true });
  await nextDaily();
  const second = await nextDaily();
  const { pictures } = await ours();
  expect(readdirSync(sharedFolder())).toHaveLength(4);
  expect(readFileSync(second).length).toBeLessThan(250_000);

  await deletePicture("pic_deleted");
  await nextDaily();
  const elsewhere = newFolder();
  cpSync(world.deps.settings.backupDir, elsewhere, { recursive: true });
  await restore(second.replace(world.deps.settings.backupDir, elsewhere));
  expect((await restored()).pictures).toEqual(pictures);

  await nextDaily();
  expect(idsIn(sharedFolder())).toEqual(["pic_kept"]);
});

test("a shared picture that is missing or damaged is named, and the next daily backup mends it", async () => {
  await givenPicture("pic_old");
  await restore(await saved(askForBackup()));
  await deletePicture("pic_old");
  for (const id of ["pic_damaged", "pic_missing", "pic_whole"]) await givenPicture(id);
  const daily = await nextDaily();
  truncateSync(sharedFile("pic_damaged.image"), 999);
  rmSync(sharedFile("pic_missing.thumbnail"));

  const before = await restored();
  await expect(restore(daily)).rejects.toThrow(
    /missing from .*: pic_missing\.thumbnail.*\n.*damaged: pic_damaged\.image/,
  );
  expect(await restored()).toEqual(before);
  expect(idsIn(picturesFolder(targetSettings))).toEqual(["pic_old"]);

  const { lines } = await restore(daily, { replace: true, anyway: true });
  expect(await restoredRows()).toEqual(inFiles("pic_whole"));
  expect(idsIn(picturesFolder(targetSettings))).toEqual(["pic_whole"]);
  await restore(/^Saved what was there to (.*)\.$/.exec(lines[0])[1]);
  expect(await restored()).toEqual(before);

  await nextDaily();
  await restore(daily);
  expect((await restored()).pictures).toEqual((await ours()).pictures);
});

test("a picture whose file is lost is named, and the rest is still backed up", async () => {
  for (const id of ["pic_lost", "pic_whole"]) await givenPicture(id);
  rmSync(pictureFile(world.deps.settings, "pic_lost", "image"));
  const daily = await nextDaily();
  expect(world.logLines.join()).toContain("missing from DATA_DIR/pictures: pic_lost.");
  expect((await restore(daily)).lines.join()).toContain("missing from DATA_DIR/pictures: pic_lost.");
  expect(await restoredRows()).toEqual(inFiles("pic_whole"));
});

test.runIf(canMountSmallDisk)(
  "a backup that would fill a disk is refused with the cause, and leaves nothing",
  async () => {
    const disk = await smallDisk(52, onTestFinished);
    const refusal = `it would fill the disk that holds ${disk.folder}`;
    const depsWith = (changes) => ({ ...world.deps, settings: { ...world.deps.settings, ...changes } });
    for (const id of ["pic_one", "pic_two"]) await givenPicture(id, { bytes: 3_000_000 });

    await expect(dailyBackup.run(depsWith({ backupDir: disk.folder }))).rejects.toThrow(refusal);
    await expect(dump(world.deps.db, world.deps.settings, join(disk.folder, "manual"))).rejects.toThrow(refusal);
    expect(readdirSync(disk.folder)).toEqual([]);

    disk.fill(40);
    const deps = depsWith({ dataDir: disk.folder });
    const answer = await askForBackup(undefined, createApp(deps, hostRoutes(deps)));
    expect([answer.status, (await answer.json()).error]).toEqual([507, expect.stringContaining(refusal)]);
    expect(world.logLines.join()).toContain(refusal);
  },
);
