import { existsSync, renameSync } from "node:fs";
import { eq, isNotNull, sql } from "drizzle-orm";
import { users } from "../../../accounts/tables.ts";
import { counted } from "../../../contract/text.ts";
import { collectBuffers } from "../../../platform/collect-buffers.ts";
import { type Db, onlyRow, rowsOf } from "../../../platform/database/database.ts";
import type { Deps } from "../../../platform/deps.ts";
import { hasDiskSpace } from "../../../platform/disk-space.ts";
import { syncFolder } from "../../../platform/sync-folder.ts";
import { pictures } from "../tables.ts";
import {
  keepsPicturesInFiles,
  type PictureSize,
  pictureFile,
  pictureSizes,
  picturesFolder,
  writePictureFiles,
} from "./files.ts";

type Say = (line: string) => void;

/** The database's memory grows to fit its largest answer, and never shrinks. */
const SLICE_BYTES = 192 * 1024;
/** Each of a picture's two files takes up whole blocks. */
const FILE_OVERHEAD_BYTES = 2 * 4096;
/** The first read of a picture copies it to the database's log, which only a checkpoint empties. */
const CHECKPOINT_EVERY_BYTES = 8 * 2 ** 20;
const LOG_BYTES = 32 * 2 ** 20;
const PROGRESS_EVERY_MS = 5000;

async function readFromRow(db: Db, id: string, size: PictureSize): Promise<Buffer> {
  const slices: Buffer[] = [];
  do {
    const start = slices.length * SLICE_BYTES + 1;
    const slice = sql<string>`encode(substr(${pictures[size]}, ${start}, ${SLICE_BYTES}), 'base64')`;
    const row = onlyRow(await db.select({ slice }).from(pictures).where(eq(pictures.id, id)));
    slices.push(Buffer.from(row.slice, "base64"));
  } while (slices.at(-1)?.length === SLICE_BYTES);
  return Buffer.concat(slices);
}

/** Resolves to false if the disk has no room for them all. Files that an earlier run finished are kept. */
async function copyToFiles({ db, settings }: Deps, say: Say): Promise<boolean> {
  const { id, storedBytes, image, createdAt } = pictures;
  const inRows = await db.select({ id, storedBytes }).from(pictures).where(isNotNull(image)).orderBy(createdAt);
  if (inRows.length === 0) return true;
  const waiting = inRows.filter(({ id }) => !pictureSizes.every((size) => existsSync(pictureFile(settings, id, size))));
  const neededBytes = waiting.reduce((total, row) => total + row.storedBytes + FILE_OVERHEAD_BYTES, LOG_BYTES);
  // This frees the database's old log, which can be as large as the pictures.
  await db.execute(sql`checkpoint`);
  if (!hasDiskSpace(settings.dataDir, neededBytes)) {
    const room = `${Math.ceil(neededBytes / 2 ** 20) + 20} MB`;
    say(
      `Pictures stay in the database for now, and still work. To move them to files, start with ${room} of free disk.`,
    );
    return false;
  }
  say(`Moving ${counted(waiting.length, "picture")} to ${picturesFolder(settings)}…`);
  let saidAt = Date.now();
  let loggedBytes = 0;
  for (const [place, { id, storedBytes }] of waiting.entries()) {
    const bytes = { image: await readFromRow(db, id, "image"), thumbnail: await readFromRow(db, id, "thumbnail") };
    await writePictureFiles(settings, id, bytes);
    collectBuffers(storedBytes);
    loggedBytes += storedBytes;
    if (loggedBytes >= CHECKPOINT_EVERY_BYTES) {
      await db.execute(sql`checkpoint`);
      loggedBytes = 0;
    }
    if (Date.now() - saidAt < PROGRESS_EVERY_MS) continue;
    say(`Moved ${place + 1} of ${waiting.length}.`);
    saidAt = Date.now();
  }
  // An earlier run may have been killed before it synced its last file's name.
  await syncFolder(picturesFolder(settings));
  return true;
}

/**
 * Changing a column's type rewrites the table in one transaction, and frees the old one's files at once.
 * An update and a vacuum would write every picture to the database's log again, which can fill the disk.
 */
async function emptyRows(db: Db): Promise<void> {
  // A table whose pictures were all deleted still takes up their space.
  const holdsBytes = sql`select from pg_class where oid = 'pictures'::regclass
    and (pg_relation_size(reltoastrelid) > 0 or exists (select from pictures where image is not null))`;
  if ((await rowsOf(db, holdsBytes)).length === 0) return;
  await db.execute(sql`alter table pictures alter image type bytea using null, alter thumbnail type bytea using null`);
  await db.execute(sql`checkpoint`);
}

/** A host who moves a damaged database aside gets a new, empty one, whose sweep would delete all of its pictures. */
async function setAsideOtherDatabasesFiles({ db, settings }: Deps, say: Say): Promise<void> {
  const folder = picturesFolder(settings);
  if (!existsSync(folder) || (await db.select({ id: users.id }).from(users).limit(1)).length > 0) return;
  const aside = `${folder}-${new Date().toISOString().replace(/\D/g, "")}`;
  renameSync(folder, aside);
  say(`The database is new, so the pictures of the one before it were moved to ${aside}.`);
}

/**
 * Runs before the server listens. Release 0.1.0 kept pictures inside the embedded database. They leave their rows only
 * once every file is safe, so this can be killed at any point and run again.
 */
export async function preparePictureFiles(deps: Deps, say: Say): Promise<void> {
  if (!keepsPicturesInFiles(deps.settings)) return;
  await setAsideOtherDatabasesFiles(deps, say);
  if (await copyToFiles(deps, say)) await emptyRows(deps.db);
}
