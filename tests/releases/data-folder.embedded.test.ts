// The folder was written by release 0.1.0's own server, where one player joined a bet and posted six photos.
// The JSON file has the digest of each picture as that server sent it, in the order of their uploads.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { isNotNull, sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { pictureFile, pictureSizes, picturesFolder } from "../../api/bets/comments/pictures/files.ts";
import { pictures } from "../../api/bets/comments/tables.ts";
import { audit } from "../../api/cli/audit.ts";
import { localUrl } from "../../api/cli/run-on-host.ts";
import { serve } from "../../api/cli/serve.ts";
import { createClient } from "../../api/contract/client.ts";
import { rowsOf } from "../../api/platform/database/database.ts";
import { readSettings } from "../../api/platform/settings.ts";
import { freePort } from "../support/free-port.ts";
import { POTLUCK } from "../support/potluck-command.ts";
import { nodeFlags } from "../support/quick-run.ts";
import { scratchFolders } from "../support/scratch-folder.ts";
import { fullCostHashesForFile } from "./full-cost-hashes.ts";

fullCostHashesForFile();
const newFolder = scratchFolders();
const fixture = (extension) => readFileSync(join(import.meta.dirname, `0.1.0-data-folder.${extension}`));
const recorded = JSON.parse(fixture("json"));

async function givenOldFolder() {
  const env = { DATA_DIR: newFolder(), PORT: `${await freePort()}`, BACKUP_KEEP: "0", LOG_LEVEL: "warn" };
  execFileSync("tar", ["-xf", "-"], { cwd: env.DATA_DIR, input: brotliDecompressSync(fixture("tar.br")) });
  return { env, settings: readSettings(env) };
}

async function expectOpensWhole(settings) {
  const { deps, stop } = await serve(settings);
  onTestFinished(stop);
  const baseUrl = `${localUrl(settings)}/api`;
  const api = createClient({ baseUrl });
  const { token } = await api("POST /auth/login", { body: recorded.signIn });
  const { comments } = await api("GET /bets/{id}/comments", { token, params: { id: recorded.betId } });
  async function digestOf(path) {
    const response = await fetch(`${localUrl(settings)}${path}`, { headers: { authorization: `Bearer ${token}` } });
    return createHash("sha256")
      .update(Buffer.from(await response.arrayBuffer()))
      .digest("hex");
  }
  const served = [];
  for (const { id, url, thumbnailUrl } of comments.reverse().flatMap((comment) => comment.pictures)) {
    served.push({ id, image: await digestOf(url), thumbnail: await digestOf(thumbnailUrl) });
  }
  expect(served).toEqual(recorded.pictures);
  expect(await audit(deps.db)).toMatchObject({ ok: true });

  const files = served.flatMap(({ id }) => pictureSizes.map((size) => pictureFile(settings, id, size)));
  const folder = picturesFolder(settings);
  expect(
    readdirSync(folder)
      .map((name) => join(folder, name))
      .sort(),
  ).toEqual(files.sort());
  expect(await deps.db.$count(pictures, isNotNull(pictures.image))).toBe(0);
  const [sizes] = await rowsOf(
    deps.db,
    sql`select sum(stored_bytes)::int as stored, pg_total_relation_size('pictures')::int as taken from pictures`,
  );
  expect(sizes.stored).toBe(Buffer.concat(files.map((file) => readFileSync(file))).length);
  expect(sizes.taken).toBeLessThan(sizes.stored / 2);
}

test("release 0.1.0's data folder opens whole, with its pictures moved to files", async () => {
  await expectOpensWhole((await givenOldFolder()).settings);
});

test.skipIf(process.platform === "win32")("it does so too after a kill halfway through the move", async () => {
  const { env, settings } = await givenOldFolder();
  const { id } = recorded.pictures[3];
  const [image, thumbnail] = pictureSizes.map((size) => pictureFile(settings, id, size));
  // A write to a pipe that nobody reads waits for ever, which holds the server between one picture's two files.
  mkdirSync(picturesFolder(settings));
  execFileSync("mkfifo", [`${thumbnail}.new`]);
  const server = spawn(process.execPath, [...nodeFlags, POTLUCK, "start"], { cwd: env.DATA_DIR, env });
  const closed = once(server, "close");
  try {
    await vi.waitUntil(() => existsSync(image) || server.exitCode !== null, { timeout: 100_000 });
  } finally {
    server.kill("SIGKILL");
  }
  expect(await closed).toEqual([null, "SIGKILL"]);
  const isMoved = (picture) => existsSync(pictureFile(settings, picture.id, "thumbnail"));
  expect(recorded.pictures.map(isMoved)).toEqual([true, true, true, false, false, false]);
  rmSync(`${thumbnail}.new`);
  writeFileSync(`${thumbnail}.new`, "half a picture");

  await expectOpensWhole(settings);
});
