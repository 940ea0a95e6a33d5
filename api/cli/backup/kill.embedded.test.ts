import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { marked } from "../../../tests/support/pictures.ts";
import { signUp } from "../../../tests/support/player.ts";
import { potluck } from "../../../tests/support/potluck-command.ts";
import { startServer } from "../../../tests/support/server.ts";
import { pictureFile } from "../../bets/comments/pictures/files.ts";
import { verifyBackup } from "./format.ts";

test("a server killed during a daily and a manual backup loses nothing, and leaves nothing behind", async () => {
  const server = await startServer();
  onTestFinished(() => server.close());
  const { dataDir } = server;
  const backupDir = join(dataDir, "backups");
  const named = (pattern) => readdirSync(dataDir, { recursive: true }).filter((path) => pattern.test(path));
  const copiesOfTables = () => named(/\/t\d+_\d+$/);
  const ana = await signUp(server.localUrl, "Ana");
  const headers = { authorization: `Bearer ${ana.token}` };
  const pictures = `${server.localUrl}/api/pictures`;
  const body = await marked().png().toBuffer();
  const { picture } = await (await fetch(pictures, { method: "POST", headers, body })).json();

  // With a named pipe in place of a picture, a backup stops halfway for as long as the test likes.
  const file = pictureFile({ dataDir }, picture.id, "thumbnail");
  const bytes = readFileSync(file);
  rmSync(file);
  execFileSync("mkfifo", [file]);
  await server.restart();
  const pipe = await open(file, "w");
  const manual = potluck(["backup"], { DATA_DIR: dataDir });
  await vi.waitFor(() => expect(statSync(join(dataDir, named(/manual.*partial$/)[0])).size).toBeGreaterThan(0), 60_000);
  await ana.api("POST /wallet/deposit", { body: { amount: 20 } });

  await server.stop("SIGKILL");
  await pipe.close();
  expect(await manual).toEqual({ code: 1, output: expect.stringContaining("The server stopped before the backup") });
  expect(named(/\.potluck/)).toEqual([expect.stringMatching(/daily-.*\.partial$/)]);
  expect(copiesOfTables()).not.toEqual([]);

  rmSync(file);
  writeFileSync(file, bytes);
  await server.restart();
  await vi.waitFor(() => expect(server.output()).toContain("made the daily backup"), 60_000);
  expect(await potluck(["audit"], { DATA_DIR: dataDir })).toMatchObject({ code: 0 });
  expect((await ana.api("GET /wallet")).balance).toBe(119);
  const served = await fetch(`${pictures}/${picture.id}/thumbnail`, { headers });
  expect(Buffer.from(await served.arrayBuffer())).toEqual(bytes);
  const [daily, ...others] = readdirSync(backupDir).filter((name) => name.includes(".potluck"));
  expect(others).toEqual([]);
  expect(await verifyBackup(join(backupDir, daily))).toMatchObject({ rowCounts: { pictures: 1 }, lostPictures: [] });
  expect(copiesOfTables()).toEqual([]);
});
