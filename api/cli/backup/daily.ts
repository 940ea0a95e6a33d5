import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { picturesFolder } from "../../bets/comments/pictures/files.ts";
import { readClock } from "../../platform/database/clock.ts";
import type { Deps } from "../../platform/deps.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { deriveSecret } from "../../platform/secret-key.ts";
import { holdsData, readCatalogue } from "./catalogue.ts";
import { entriesOf } from "./dump.ts";
import { describeLostPictures, zipEntries } from "./format.ts";
import { saveBackup } from "./save.ts";
import { type SharedPictures, sharedPictures } from "./shared-pictures.ts";
import { withServerSnapshot } from "./snapshot.ts";

/** In the name of each daily backup, so that rotation knows this site's own from any other file in the folder. */
export const siteTag = (secretKey: string): string =>
  Buffer.from(deriveSecret(secretKey, "daily backups"), "base64url").toString("hex", 0, 4);

async function makeBackup({ db, settings, log }: Deps, file: string, shared: SharedPictures): Promise<void> {
  await shared.requireRoomFor(picturesFolder(settings));
  const contents = await withServerSnapshot(db, settings, (snapshot) =>
    saveBackup(join(settings.backupDir, file), zipEntries(entriesOf(snapshot, settings, shared))),
  );
  log.info({ file }, "made the daily backup");
  for (const line of describeLostPictures(contents)) log.warn({ file }, line);
}

/** One backup for each UTC day on which the server runs. The folder is the only record, so a restart changes nothing. */
export const dailyBackup: DueJob = {
  name: "daily backup",
  everyMs: 15 * 60_000,
  async run(deps) {
    const { db, secretKey } = deps;
    const { databaseUrl, backupDir, backupKeep } = deps.settings;
    if (databaseUrl || backupKeep === 0) return;
    // A database that was lost, and began again empty, must not push out the backups of the real one.
    if (!(await holdsData(db, (await readCatalogue(db)).tables))) return;

    const tag = siteTag(secretKey);
    const today = `daily-${(await readClock(db)).toISOString().slice(0, 10)}-${tag}.potluck`;
    const ours = new RegExp(`^daily-\\d{4}-\\d\\d-\\d\\d-${tag}\\.potluck(?:\\.\\w{6}\\.partial)?$`);
    const pathOf = (name: string): string => join(backupDir, name);
    const shared = sharedPictures(pathOf(`daily-pictures-${tag}`));
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    const names = (await readdir(backupDir)).filter((name) => ours.test(name));
    const whole = names.filter((name) => name.endsWith(".potluck"));

    for (const leftByCrash of names.filter((name) => !whole.includes(name))) await rm(pathOf(leftByCrash));
    const isDue = !whole.includes(today);
    if (isDue) await makeBackup(deps, today, shared);
    const newestFirst = [
      today,
      ...whole
        .filter((name) => name !== today)
        .sort()
        .reverse(),
    ];
    const expired = newestFirst.slice(backupKeep);
    for (const name of expired) await rm(pathOf(name));
    if (isDue || expired.length > 0) await shared.prune(newestFirst.slice(0, backupKeep).map(pathOf));
  },
};
