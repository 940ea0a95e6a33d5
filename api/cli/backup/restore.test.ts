import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openTestDatabase } from "../../../tests/support/database.ts";
import { scratchFolders } from "../../../tests/support/scratch-folder.ts";
import { digestTables } from "../../../tests/support/table-digests.ts";
import { worldForFile } from "../../../tests/support/world.ts";
import { readPictureFile } from "../../bets/comments/pictures/files.ts";
import { vapidKeys } from "../../notifications/push/vapid.ts";
import { type Database, rowsOf } from "../../platform/database/database.ts";
import { appliedMigrations, applyMigrations, readMigrations } from "../../platform/database/migrate.ts";
import { readSettings } from "../../platform/settings.ts";
import { readCatalogue } from "./catalogue.ts";
import { dump } from "./dump.ts";
import { readEntries, zipEntries } from "./format.ts";
import { checkBackup, restoreInto } from "./restore.ts";
import { clearTarget } from "./restore-target.ts";
import { saveBackup } from "./save.ts";

const SECRET_KEY = "the key of the old machine";
const AWKWARD = '\ufeff"\'\\N\\u0000 \t\r\n[\u2028{"sha256":""} é 👩‍👩‍👧 NULL';
const world = worldForFile({ SECRET_KEY });
const newFolder = scratchFolders();
let target: Database;
let file: string;

async function written(write) {
  const path = join(newFolder(), "test.potluck");
  await write(path);
  return path;
}
const backupOf = (db) => written((path) => dump(db, world.deps.settings, path));

/** The backup with each entry changed, and a checksum to match. */
const rewritten = (change) =>
  written((path) =>
    saveBackup(
      path,
      zipEntries(
        (async function* () {
          let table = "";
          for await (const entry of readEntries(file)) {
            table = entry.table ?? table;
            yield change(entry, table);
          }
        })(),
      ),
    ),
  );

const settingsWith = (environment = {}) => readSettings({ DATA_DIR: newFolder(), SECRET_KEY, ...environment });
const restore = async (path, options = { replace: true }, settings = settingsWith()) =>
  restoreInto(target.db, settings, await checkBackup(path), options);
const sequencesOf = (db) => rowsOf(db, sql`select sequencename, last_value::text from pg_sequences order by 1`);
const rulesOf = (db) =>
  rowsOf(
    db,
    sql`select pg_get_constraintdef(oid) || conname as rule from pg_constraint where connamespace = 'public'::regnamespace
      union all select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1`,
  );

async function expectRefused(attempt, cause) {
  const before = await digestTables(target.db);
  await expect(attempt()).rejects.toThrow(cause);
  expect(await digestTables(target.db)).toEqual(before);
}

beforeAll(async () => {
  target = await openTestDatabase();
  const { creator, bet } = await world.givenBet([0, 1, 1]);
  await creator.rule(bet, 1);
  await world.givenBet([0]);
  const installation = { params: { spaceId: "T1" }, body: { installation: { token: "xoxb-1" } } };
  await world.service("PUT /chat/installations/{spaceId}", installation);
  // More rows than one fetch takes, with text and arrays that a careless format would mangle.
  await world.deps.db.execute(sql`insert into users (id, name, username, search_keys, phone)
    select 'usr_' || n, ${AWKWARD}, 'user' || n, array[${AWKWARD}, null, ''], '' from generate_series(1, 2100) n`);
  await vapidKeys(world.deps.db);
  file = await backupOf(world.deps.db);
});
afterAll(() => target.close());

test("every table that the migrations make is known as Potluck's", async () => {
  expect((await readCatalogue(world.deps.db)).otherTables).toEqual([]);
});

test("an empty database takes a backup unasked, and ends with the same rows, sequences and rules", async () => {
  await target.db.execute(sql`insert into sign_in_attempts values ('a stranger', 1, now())`);
  // A server that was started once has made push keys of its own.
  await vapidKeys(target.db);
  const settings = settingsWith();
  expect((await restore(file, {}, settings)).lines).toContain("Every cent is accounted for.");
  expect(await digestTables(target.db)).toEqual(await digestTables(world.deps.db));
  expect(await vapidKeys(target.db)).toEqual(await vapidKeys(world.deps.db));
  expect(await sequencesOf(target.db)).toEqual(await sequencesOf(world.deps.db));
  expect(await rulesOf(target.db)).toEqual(await rulesOf(world.deps.db));
  expect(readdirSync(settings.dataDir)).toEqual([]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("data is replaced only when asked, and can be brought back from the file that was saved first", async () => {
  await restore(file);
  await target.db.execute(sql`update users set name = 'Written since'`);
  const since = await digestTables(target.db);
  await expectRefused(() => restore(file, {}), "already holds data");

  const settings = settingsWith();
  const { lines } = await restore(file, { replace: true }, settings);
  expect(await digestTables(target.db)).toEqual(await digestTables(world.deps.db));
  const saved = join(settings.backupDir, readdirSync(settings.backupDir)[0]);
  expect(lines[0]).toContain(saved);
  await restore(saved);
  expect(await digestTables(target.db)).toEqual(since);

  await expectRefused(() => restore(file, { replace: true }, settingsWith({ BACKUP_DIR: file })), file);
});

test("a file that cannot be restored is refused with the cause", async () => {
  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString();
  const holding = (content) => {
    const path = join(newFolder(), "given");
    writeFileSync(path, content);
    return path;
  };
  const withMigrations = (change) =>
    rewritten((entry) =>
      entry.header ? { header: { ...entry.header, migrations: change(entry.header.migrations) } } : entry,
    );
  for (const [path, cause] of [
    [join(newFolder(), "typo"), "There is no file"],
    [newFolder(), "is not a file"],
    [holding(""), "is empty"],
    [holding("-- PostgreSQL database dump"), "is not a Potluck backup"],
    [holding(gzipSync("-- PostgreSQL database dump")), "is not a Potluck backup"],
    [holding(bytes.subarray(0, -1)), "cut short"],
    [holding(gzipSync(text.slice(0, text.lastIndexOf('{"sha256"', text.length - 70)))), "cut short"],
    [holding(gzipSync(text.replace("Player 1", "Player 9"))), "is damaged"],
    [holding(Buffer.concat([bytes, bytes])), "is damaged"],
    [holding(gzipSync(text.replace('"potluckBackup":2', '"potluckBackup":3'))), "newer Potluck"],
    [await withMigrations((hashes) => [...hashes, "next"]), "newer Potluck"],
    [await withMigrations((hashes) => hashes.with(1, "forked")), "migration 1 differs"],
  ]) {
    await expect(checkBackup(path), cause).rejects.toThrow(cause);
  }

  // The first ten bytes are gzip's own header, some of which nothing reads.
  const place = fc.integer({ min: 10, max: bytes.length - 10 });
  await fc.assert(
    fc.asyncProperty(place, async (at) => {
      await expect(checkBackup(holding(bytes.subarray(0, at)))).rejects.toThrow("cut short");
      const flipped = bytes.map((byte, index) => (index === at ? byte ^ 0xff : byte));
      await expect(checkBackup(holding(flipped))).rejects.toThrow(/is damaged|cut short|not a Potluck backup/);
    }),
    { numRuns: 25, seed: 7 },
  );
});

test("a restore that fails late changes nothing", async () => {
  await restore(file);
  const without = (name) =>
    rewritten((entry, table) => (entry.rows && table === name ? { rows: [entry.rows[0]] } : entry));
  await expectRefused(async () => restore(await without("users")), "add constraint");

  const unbalanced = await without("transfers");
  await expectRefused(() => restore(unbalanced), "The books do not add up.");
  expect(await restore(unbalanced, { replace: true, anyway: true })).toMatchObject({ ok: false });
});

test("Slack tokens are not left behind with their key unless that is asked for", async () => {
  const keyless = settingsWith({ SECRET_KEY: undefined });
  await expectRefused(() => restore(file, { replace: true }, keyless), "Slack tokens of T1");
  expect(readdirSync(keyless.dataDir, { recursive: true }).filter((name) => name !== "backups")).toEqual([]);

  const other = settingsWith({ SECRET_KEY: "the key of the new machine" });
  await expectRefused(() => restore(file, { replace: true }, other), "Set SECRET_KEY to the old one");
  const report = await restore(file, { replace: true, anyway: true }, other);
  expect(report).toMatchObject({ ok: true, lines: expect.arrayContaining([expect.stringContaining("T1")]) });
});

test("tables that are not Potluck's are neither copied nor dropped", async () => {
  await target.db.execute(sql`create table host_notes as select 'mine' as note`);
  await expectRefused(() => restore(file, {}), "host_notes");
  await restore(file);
  expect(await rowsOf(target.db, sql`select note from host_notes`)).toEqual([{ note: "mine" }]);
  expect((await checkBackup(await backupOf(target.db))).rowCounts).not.toHaveProperty("host_notes");
  await target.db.execute(sql`drop table host_notes`);

  await target.db.execute(sql`alter table migrations rename column hash to theirs`);
  await expectRefused(() => restore(file), "Another program's tables");
  await target.db.execute(sql`alter table migrations rename column theirs to hash`);
});

test("a backup of older tables is loaded into those, and then migrated", async () => {
  await target.db.transaction(async (tx) => {
    await clearTarget(tx, settingsWith(), true);
    await applyMigrations(tx, 4);
    await tx.execute(sql`insert into users (id, name, username) values ('usr_old', 'Old', 'old')`);
  });
  const before = await digestTables(target.db);
  const old = await backupOf(target.db);
  expect((await checkBackup(old)).migrations).toHaveLength(4);

  await restore(old);
  expect(await appliedMigrations(target.db)).toHaveLength(readMigrations().length);
  expect(await digestTables(target.db, before)).toEqual(before);
});

test("the tables of release 0.1.0 are written in its own format, pictures included", async () => {
  await target.db.transaction(async (tx) => {
    await clearTarget(tx, settingsWith(), true);
    await applyMigrations(tx, 12);
    await tx.execute(sql`insert into users (id, name, username) values ('usr_old', 'Old', 'old')`);
    await tx.execute(sql`insert into pictures (id, owner_id, width, height, image, thumbnail)
      values ('pic_old', 'usr_old', 1, 1, decode('0a0b', 'hex'), decode('0c', 'hex'))`);
  });
  const old = await backupOf(target.db);
  expect(gunzipSync(readFileSync(old)).toString()).toMatch(/^\{"potluckBackup":1,.*"\\\\x0a0b","\\\\x0c"/s);

  const settings = settingsWith();
  await restore(old, { replace: true }, settings);
  const rows = await rowsOf(target.db, sql`select image, thumbnail, stored_bytes from pictures`);
  expect(rows).toEqual([{ image: null, thumbnail: null, stored_bytes: 3 }]);
  expect(await readPictureFile(settings, "pic_old", "image")).toEqual(Buffer.of(10, 11));
  await target.db.execute(sql`delete from pictures`);
});

test("a backup made while people play is one moment of the books", async () => {
  const players = await world.players(4);
  let isPlaying = true;
  const playing = players.map(async (player) => {
    while (isPlaying) {
      await player.api("POST /wallet/deposit", { body: { amount: 2 } });
      await player.join(await player.create({ wager_amount: 1 }), 0);
    }
  });
  const backups = [];
  for (let round = 0; round < 3; round++) backups.push(await backupOf(world.deps.db));
  isPlaying = false;
  await Promise.all(playing);
  for (const path of backups) expect(await restore(path)).toMatchObject({ ok: true });
});
