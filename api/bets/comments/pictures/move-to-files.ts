import { existsSync, renameSync } from "node:fs";
import { eq, isNotNull, sql } from "drizzle-orm";
import { users } from "../../../accounts/tables.ts";
import { counted } from "../../../contract/text.ts";
import { collectBuffers } from "../../../platform/collect-buffers.ts";
import { type Db, onlyRow, rowsOf } from "../../../platform/database/database.ts";
import type { Deps } from "../../../platform/deps.ts";
import { requireDiskSpace } from "../../../platform/disk-space.ts";
import { pictures } from "../tables.ts";
import { keepsPicturesInFiles, type PictureSize, picturesFolder, writePictureFiles } from "./files.ts";

type Say = (line: string) => void;

/** The database's memory grows to fit its largest answer, and never shrinks. */
const SLICE_BYTES = 192 * 1024;
/** Deleting a picture writes about its size to the database's log, so space is given back after this much. */
const BATCH_BYTES = 8 * 2 ** 20;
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

/** A vacuum can give back only the end of a table's file, so the pictures that were stored last go first. */
const picturesInRows = (db: Db): Promise<{ id: string; storedBytes: number }[]> =>
  db
    .select({ id: pictures.id, storedBytes: pictures.storedBytes })
    .from(pictures)
    .where(isNotNull(pictures.image))
    .orderBy(sql`pg_column_toast_chunk_id(${pictures.image}) desc nulls last`);

async function giveSpaceBack(db: Db): Promise<void> {
  await db.execute(sql`vacuum ${pictures}`);
  await db.execute(sql`checkpoint`);
}

function hasRoom(folder: string, bytes: number): boolean {
  try {
    requireDiskSpace(folder, bytes);
    return true;
  } catch {
    return false;
  }
}

/** A picture leaves its row only once its files are safe, so this can be killed at any point and run again. */
async function moveToFiles({ db, settings }: Deps, say: Say): Promise<void> {
  const waiting = await picturesInRows(db);
  if (waiting.length > 0) say(`Moving ${counted(waiting.length, "picture")} to ${picturesFolder(settings)}…`);
  let batchBytes = 0;
  let saidAt = Date.now();
  for (const [moved, { id, storedBytes }] of waiting.entries()) {
    if (moved === 0 || batchBytes >= BATCH_BYTES) {
      await giveSpaceBack(db);
      batchBytes = 0;
    }
    if (!hasRoom(settings.dataDir, 2 * storedBytes)) {
      const left = counted(waiting.length - moved, "picture");
      return say(`The disk is too full to move the last ${left}. They still work, and will move at a later start.`);
    }
    const bytes = { image: await readFromRow(db, id, "image"), thumbnail: await readFromRow(db, id, "thumbnail") };
    await writePictureFiles(settings, id, bytes);
    await db.update(pictures).set({ image: null, thumbnail: null }).where(eq(pictures.id, id));
    collectBuffers(storedBytes);
    batchBytes += storedBytes;
    if (Date.now() - saidAt < PROGRESS_EVERY_MS) continue;
    say(`Moved ${moved + 1} of ${waiting.length}.`);
    saidAt = Date.now();
  }
  await shrinkEmptiedTable(db);
}

/** It asks the table, since a run that was killed may have moved the last picture, or all may have been deleted. */
async function shrinkEmptiedTable(db: Db): Promise<void> {
  const bloated = sql`select from pg_class where oid = 'pictures'::regclass and pg_relation_size(reltoastrelid) > 0`;
  if ((await rowsOf(db, bloated)).length === 0) return;
  await db.execute(sql`vacuum full ${pictures}`);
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

/** Runs before the server listens. Release 0.1.0 kept pictures inside the embedded database. */
export async function preparePictureFiles(deps: Deps, say: Say): Promise<void> {
  if (!keepsPicturesInFiles(deps.settings)) return;
  await setAsideOtherDatabasesFiles(deps, say);
  await moveToFiles(deps, say);
}
