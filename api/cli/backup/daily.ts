import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { readClock } from "../../platform/database/clock.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { deriveSecret } from "../../platform/secret-key.ts";
import { holdsData, readCatalogue } from "./catalogue.ts";
import { dump } from "./dump.ts";
import { saveBackup } from "./save.ts";

/** In the name of each daily backup, so that rotation knows this site's own from any other file in the folder. */
const siteTag = (secretKey: string): string =>
  Buffer.from(deriveSecret(secretKey, "daily backups"), "base64url").toString("hex", 0, 4);

/** One backup for each UTC day on which the server runs. The folder is the only record, so a restart changes nothing. */
export const dailyBackup: DueJob = {
  name: "daily backup",
  everyMs: 15 * 60_000,
  async run({ db, settings: { databaseUrl, backupDir, backupKeep }, secretKey, log }) {
    if (databaseUrl || backupKeep === 0) return;
    // A database that was lost, and began again empty, must not push out the backups of the real one.
    if (!(await holdsData(db, (await readCatalogue(db)).tables))) return;

    const tag = siteTag(secretKey);
    const today = `daily-${(await readClock(db)).toISOString().slice(0, 10)}-${tag}.potluck`;
    const ours = new RegExp(`^daily-\\d{4}-\\d\\d-\\d\\d-${tag}\\.potluck(?:\\.\\w{6}\\.partial)?$`);
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    const names = (await readdir(backupDir)).filter((name) => ours.test(name));
    const whole = names.filter((name) => name.endsWith(".potluck"));
    const remove = (name: string): Promise<void> => rm(join(backupDir, name));

    for (const leftByCrash of names.filter((name) => !whole.includes(name))) await remove(leftByCrash);
    if (!whole.includes(today)) {
      await saveBackup(join(backupDir, today), (file) => dump(db, file));
      log.info({ file: today }, "made the daily backup");
    }
    const others = whole.filter((name) => name !== today).sort();
    for (const old of others.reverse().slice(backupKeep - 1)) await remove(old);
  },
};
