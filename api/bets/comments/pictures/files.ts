import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "../../../platform/settings.ts";
import { syncFolder } from "../../../platform/sync-folder.ts";

type Place = Pick<Settings, "dataDir">;

export const pictureSizes = ["image", "thumbnail"] as const;
export type PictureSize = (typeof pictureSizes)[number];

/** The embedded database needs a gigabyte of memory to take in a large picture. PostgreSQL's replicas share no disk. */
export const keepsPicturesInFiles = ({ databaseUrl }: Pick<Settings, "databaseUrl">): boolean => !databaseUrl;

export const picturesFolder = ({ dataDir }: Place): string => join(dataDir, "pictures");

/** An id can come from a backup file, so it is checked before it becomes part of a path. */
export function pictureFile(place: Place, id: string, size: PictureSize): string {
  if (!/^[\w-]+$/.test(id)) throw new Error(`${JSON.stringify(id)} is not a picture's id`);
  return join(picturesFolder(place), `${id}.${size}.webp`);
}

export const readPictureFile = (place: Place, id: string, size: PictureSize): Promise<Buffer> =>
  readFile(pictureFile(place, id, size));

/** The pictures that have any file, even one that a crash left half written. */
export async function idsWithFiles(place: Place): Promise<string[]> {
  const names = existsSync(picturesFolder(place)) ? await readdir(picturesFolder(place)) : [];
  return names.flatMap((name) => /^([\w-]+)\.(?:image|thumbnail)\.webp(?:\.new)?$/.exec(name)?.[1] ?? []);
}

/**
 * Once this resolves, both files survive a power cut, so call it before the row is committed.
 * A file has its name only when it is whole, and its bytes never change.
 */
export async function writePictureFiles(
  place: Place,
  id: string,
  bytes: Record<PictureSize, Uint8Array>,
): Promise<void> {
  const folder = picturesFolder(place);
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) await syncFolder(place.dataDir);
  for (const size of pictureSizes) {
    const file = pictureFile(place, id, size);
    try {
      await writeFile(`${file}.new`, bytes[size], { mode: 0o600, flush: true });
      await rename(`${file}.new`, file);
    } catch (error) {
      await rm(`${file}.new`, { force: true });
      throw error;
    }
  }
  await syncFolder(folder);
}

const filesToRemove = new Set<string>();
let pauses = 0;

async function removeUnlessPaused(): Promise<void> {
  for (const file of filesToRemove) {
    if (pauses > 0) return;
    filesToRemove.delete(file);
    // The deletion itself has succeeded. A file that cannot go yet, as on Windows while it is read, is swept later.
    await rm(file, { force: true }).catch(() => {});
  }
}

/** Call it after the rows' deletion is committed. During a pause it returns at once, and the files go afterwards. */
export function removePictureFiles(place: Place, ids: Iterable<string>): Promise<void> {
  for (const id of ids) {
    for (const file of pictureSizes.map((size) => pictureFile(place, id, size)))
      filesToRemove.add(file).add(`${file}.new`);
  }
  return removeUnlessPaused();
}

/** Every picture whose row `work` sees keeps its files until `work` ends, even if this process deletes it meanwhile. */
export async function withFileRemovalPaused<Result>(work: () => Promise<Result>): Promise<Result> {
  pauses += 1;
  try {
    return await work();
  } finally {
    pauses -= 1;
    await removeUnlessPaused();
  }
}
