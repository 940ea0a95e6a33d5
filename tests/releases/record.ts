import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dueJobs } from "../../api/app.ts";
import { dump } from "../../api/cli/backup/dump.ts";
import { createDemoDriver, emailOf } from "../../api/cli/demo/driver.ts";
import { playStory } from "../../api/cli/demo/story.ts";
import { MINUTE_MS } from "../../api/contract/durations.ts";
import { readClock, shiftClock } from "../../api/platform/database/clock.ts";
import type { Database } from "../../api/platform/database/database.ts";
import { describeApi } from "../../api/platform/http/openapi.ts";
import { digestTables } from "../support/table-digests.ts";
import { playOpenBet, playRemainingTables } from "./scenes.ts";
import { openSite, type Site } from "./site.ts";
import { hostSurface, migrationFiles, storageVersion } from "./surface.ts";

/** These secrets give access only to the made-up users of a recorded release. */
const SECRET_KEY = "the key of a recorded release";
const SIGN_IN = { email: emailOf("Ana"), password: "the password of a recorded release" };

async function answersFor({ call }: Site, token: string) {
  const { bets } = await call(token, "/bets/my?limit=100");
  const paths = ["/users/me", "/wallet", "/users/me/transactions?limit=100", ...bets.map(({ id }) => `/bets/${id}`)];
  const answers = {};
  for (const path of paths) answers[path] = await call(token, path);
  return answers;
}

async function play(site: Site) {
  await playStory(createDemoDriver(site.deps, SIGN_IN.password));
  const { token } = await site.clientFor()("POST /auth/login", { body: SIGN_IN });
  const openBet = await playOpenBet(site);
  const { bets } = await site.call(token, "/bets/my?status=active");
  await playRemainingTables(site, token, bets[0].id);
  // Past the minute in which a pick can be undone, so that no answer is about to change by itself.
  await shiftClock(site.deps.db, 2 * MINUTE_MS);
  for (const job of dueJobs) await job.run(site.deps);
  return { token, openBet, answers: await answersFor(site, token) };
}

/** Plays on an empty, migrated database, and writes into `folder` what later releases are held to. */
export async function recordRelease(database: Database, folder: string): Promise<void> {
  const { db } = database;
  const dataDir = mkdtempSync(join(tmpdir(), "potluck-release-"));
  const site = openSite(database, dataDir, SECRET_KEY);
  try {
    const { answers, ...played } = await play(site);
    const files = {
      "release.json": {
        clock: await readClock(db),
        secretKey: SECRET_KEY,
        signIn: SIGN_IN,
        ...played,
        storage: await storageVersion(db),
        migrations: migrationFiles(),
        host: hostSurface(),
        tables: await digestTables(db, undefined, dataDir),
      },
      "answers.json": answers,
      "openapi.json": describeApi(site.deps.settings.publicUrl),
    };
    mkdirSync(folder, { recursive: true });
    await dump(db, site.deps.settings, join(folder, "database.potluck"), { replace: true });
    for (const [name, value] of Object.entries(files))
      writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
  } finally {
    await site.deps.live.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
