import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { pictureFile, pictureSizes } from "../../../api/bets/comments/pictures/files.ts";
import { pictures } from "../../../api/bets/comments/tables.ts";
import { openDatabase } from "../../../api/platform/database/open.ts";
import { readSettings } from "../../../api/platform/settings.ts";
import { type Player, signUp } from "../../../tests/support/player.ts";
import { familyPeakDuring } from "../support/memory.ts";
import { report } from "../support/report.ts";
import { type Installed, upload } from "./installed.ts";

const PICTURE_BYTES = 2 ** 30;
const PEOPLE = 500;
const TRANSFERS_EACH = 100;
const DAILY_BACKUP_TIMEOUT_MS = 600_000;

/** Uploading a gigabyte would take half an hour, so the pictures that the stopped server has are copied. */
async function grow(dataDir: string): Promise<void> {
  const { db, close } = await openDatabase(readSettings({ DATA_DIR: dataDir }));
  await db.execute(sql`insert into users (id, name, username)
    select 'usr_' || n, 'Extra', 'extra' || n from generate_series(1, ${PEOPLE}) n`);
  await db.execute(sql`insert into ledger_accounts (owner_id, kind)
    select 'usr_' || n, 'available' from generate_series(1, ${PEOPLE}) n`);
  for (let round = 0; round < TRANSFERS_EACH; round += 1) {
    await db.execute(sql`insert into transfers (id, kind, from_account, to_account, amount_cents)
      select gen_random_uuid(), 'deposit', -1, a.id, 100
      from ledger_accounts a join users u on u.id = a.owner_id where u.name = 'Extra'`);
  }

  const originals = await db.select().from(pictures);
  for (let bytes = 0, round = 0; bytes < PICTURE_BYTES; round += 1) {
    for (const original of originals) {
      const id = `${original.id}_${round}`;
      for (const size of pictureSizes) {
        copyFileSync(pictureFile({ dataDir }, original.id, size), pictureFile({ dataDir }, id, size));
      }
      await db.insert(pictures).values({ ...original, id });
      bytes += original.storedBytes;
    }
  }
  await db.execute(sql`vacuum analyze`);
  await close();
}

/** A player reads and writes in turn, with hardly a pause, so that any stall falls on one of their calls. */
async function longestWaitDuring({ api }: Player, work: Promise<unknown>): Promise<number> {
  const calls = [() => api("GET /wallet"), () => api("POST /wallet/deposit", { body: { amount: 1 } })];
  let [longestMs, isDone] = [0, false];
  async function keepCalling(): Promise<void> {
    while (!isDone) {
      for (const call of calls) {
        const began = performance.now();
        await call();
        longestMs = Math.max(longestMs, performance.now() - began);
        await sleep(20);
      }
    }
  }
  await Promise.all([keepCalling(), work.finally(() => (isDone = true))]);
  return longestMs;
}

export async function measureLargeBackup(potluck: Installed, photos: Buffer[], mostMb: number): Promise<void> {
  const server = await potluck.start();
  try {
    const ana = await signUp(server.localUrl, "Ana");
    for (const photo of photos) await upload(server, ana.token, photo);
    await server.stop();
    await grow(server.dataDir);

    // The day's backup begins as the server starts.
    await server.restart();
    const began = performance.now();
    const daily = familyPeakDuring([server.pid()], async () => {
      while (!server.output().includes("made the daily backup")) {
        if (performance.now() - began > DAILY_BACKUP_TIMEOUT_MS) throw new Error("No daily backup was made.");
        await sleep(100);
      }
    }).then((peakMb) => ({ peakMb, seconds: (performance.now() - began) / 1000 }));
    const dailyWaitMs = await longestWaitDuring(ana, daily);

    const file = join(server.dataDir, "../large.potluck");
    const manual = potluck.run(server, "backup", file);
    const manualWaitMs = await longestWaitDuring(ana, manual);
    await server.stop();
    const restore = await potluck.run({ ...server, dataDir: `${server.dataDir}-restored` }, "restore", file);

    report({
      measure: "Longest wait during a backup with 1 GB of photos",
      value: Math.max(dailyWaitMs, manualWaitMs),
      unit: "ms",
      target: { atMost: 1000 },
      from: `Daily ${dailyWaitMs.toFixed(0)} ms, by command ${manualWaitMs.toFixed(0)} ms`,
    });
    const runs = { "daily backup": await daily, "backup by command": await manual, restore };
    for (const [name, { peakMb, seconds }] of Object.entries(runs)) {
      const from = `It took ${seconds.toFixed(0)} s`;
      report({ measure: `  Peak memory of that ${name}`, value: peakMb, unit: "MB", target: { atMost: mostMb }, from });
    }
    console.log(`         The file has ${(statSync(file).size / 1e6).toFixed(0)} MB.`);
  } finally {
    await server.close();
  }
}
