import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { afterAll, beforeAll, expect, inject, test, vi } from "vitest";
import { newPostgresUrl } from "../../../tests/support/database.ts";
import { marked } from "../../../tests/support/pictures.ts";
import { signUp } from "../../../tests/support/player.ts";
import { potluck } from "../../../tests/support/potluck-command.ts";
import { scratchFolders } from "../../../tests/support/scratch-folder.ts";
import { startServer, type TestServer } from "../../../tests/support/server.ts";
import { readSettings } from "../../platform/settings.ts";
import { callServer } from "../run-on-host.ts";
import { backup } from "./backup.ts";

const newFolder = scratchFolders();
const saying = (code, text) => ({ code, output: expect.stringContaining(text) });
const role = `potluck_owner_${randomUUID().slice(0, 8)}`;
let server: TestServer;
let admin: postgres.Sql;
let ownerUrl: string;

beforeAll(async () => {
  server = await startServer();
  // An ordinary owner, as a hosted PostgreSQL gives, with defaults that would garble values if they were obeyed.
  admin = postgres(Object.assign(new URL(inject("template")), { pathname: "postgres" }).href, { max: 1 });
  const url = new URL(await newPostgresUrl({ migrated: false }));
  await admin.unsafe(`create role ${role} login password 'owner';
    grant ${role} to current_user;
    alter role ${role} set bytea_output = 'escape';
    alter database ${url.pathname.slice(1)} owner to ${role}`);
  ownerUrl = Object.assign(url, { username: role, password: "owner" }).href;
});
afterAll(async () => {
  await server.close();
  await admin.unsafe(`drop database ${new URL(ownerUrl).pathname.slice(1)} with (force)`);
  await admin.unsafe(`drop role ${role}`);
  await admin.end();
});

test("a group moves from a running embedded database to PostgreSQL, and back", async () => {
  const cwd = newFolder();
  const embedded = { DATA_DIR: server.dataDir };
  const external = { ...embedded, DATABASE_URL: ownerUrl };
  const ana = await signUp(server.localUrl, "Ana");
  const deposit = () => ana.api("POST /wallet/deposit", { body: { amount: 20 } });
  await deposit();
  const headers = { authorization: `Bearer ${ana.token}` };
  const pictures = `${server.localUrl}/api/pictures`;
  const { picture } = await (
    await fetch(pictures, { method: "POST", headers, body: await marked().png().toBuffer() })
  ).json();
  const pictureBytes = async () =>
    Buffer.from(await (await fetch(`${pictures}/${picture.id}`, { headers })).arrayBuffer());
  const uploaded = await pictureBytes();
  expect(uploaded.toString("latin1", 8, 12)).toBe("WEBP");

  const unread = await callServer(readSettings(embedded), "backup", []);
  await deposit();
  unread.destroy();
  const wallet = await ana.api("GET /wallet");

  expect(await potluck(["backup", "our bets"], embedded, cwd)).toEqual(saying(0, "1 account, 0 bets, 5 transfers"));
  expect(readdirSync(cwd)).toEqual(["our bets"]);
  expect(statSync(join(cwd, "our bets")).mode & 0o777).toBe(0o600);
  expect(readdirSync(server.dataDir).filter((name) => name.includes("partial"))).toEqual([]);
  expect(await potluck(["restore", "our bets", "--replace"], embedded, cwd)).toEqual(saying(1, "A Potluck is using"));

  await server.stop();
  const moved = await potluck(["restore", "our bets"], external, cwd);
  expect(moved).toEqual(saying(0, "Every cent is accounted for."));
  expect(moved.output).toContain(join(server.dataDir, "secret.key"));
  rmSync(join(server.dataDir, "pictures"), { recursive: true, force: true });
  await server.restart(external);
  expect(await pictureBytes()).toEqual(uploaded);
  expect(await ana.api("GET /wallet")).toEqual(wallet);
  await deposit();
  const later = await ana.api("GET /wallet");
  expect(await potluck(["restore", "our bets", "--replace"], external, cwd)).toEqual(saying(1, "A Potluck is using"));
  expect(await potluck(["backup", "our bets", "--replace"], external, cwd)).toEqual(saying(0, "7 transfers"));

  await server.stop();
  expect(await potluck(["restore", "our bets", "--replace"], external, cwd)).toEqual(saying(0, "Saved what was there"));
  expect(await potluck(["restore", "our bets"], embedded, cwd)).toEqual(saying(1, "already holds data"));
  expect(await potluck(["restore", "our bets", "--replace"], embedded, cwd)).toEqual(saying(0, "Saved what was there"));
  await server.restart();
  expect(await ana.api("GET /wallet")).toEqual(later);
  expect(await pictureBytes()).toEqual(uploaded);
  expect(readdirSync(join(server.dataDir, "pictures"))).toHaveLength(2);
  await vi.waitFor(() => expect(server.output()).toContain("made the daily backup"), 60_000);

  const backups = join(server.dataDir, "backups");
  const daily = readdirSync(backups).find((name) => /^daily.*\.potluck$/.test(name));
  expect(await potluck(["restore", daily, "--replace"], external, backups)).toEqual(saying(0, "Every cent"));
  await server.restart(external);
  expect(await pictureBytes()).toEqual(uploaded);
}, 400_000);

test("a backup goes where it is told, and over no file unasked", async () => {
  const folder = newFolder();
  const settings = readSettings({ DATA_DIR: folder, DATABASE_URL: await newPostgresUrl() });
  const taken = join(folder, "taken");
  writeFileSync(taken, "precious");
  for (const [target, cause] of [
    [taken, "already exists"],
    [join(folder, "typo", "file"), "There is no folder"],
    [join(folder, "typo/"), "There is no folder"],
    ["-", "is not the name of one"],
  ]) {
    await expect(backup(settings, { target })).rejects.toThrow(cause);
  }
  expect(readdirSync(folder)).toEqual(["taken"]);
  expect(readFileSync(taken, "utf8")).toBe("precious");

  for (const target of [undefined, settings.backupDir]) await backup(settings, { target });
  expect(readdirSync(settings.backupDir)).toEqual(Array(2).fill(expect.stringMatching(/^manual-.*\.potluck$/)));
});

test("settings that name no Potluck database back nothing up, and make none", async () => {
  const DATA_DIR = join(newFolder(), "typo");
  const DATABASE_URL = await newPostgresUrl({ migrated: false });
  for (const environment of [{ DATA_DIR }, { DATA_DIR, DATABASE_URL }, { DATA_DIR, DATABASE_URL }]) {
    await expect(backup(readSettings(environment))).rejects.toThrow("There is no Potluck database");
  }
  expect(existsSync(DATA_DIR)).toBe(false);
});
