import { hash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type PictureSize, pictureSizes } from "../../bets/comments/pictures/files.ts";
import { syncFolder } from "../../platform/sync-folder.ts";
import { readEntries } from "./format.ts";
import { requireRoom } from "./save.ts";

/** The folder in which a site's daily backups keep one copy of each picture between them. */
export interface SharedPictures {
  name: string;
  /** Resolves to the file's name. A copy that is missing or damaged is written again, which mends older backups too. */
  keep(id: string, size: PictureSize, bytes: Buffer): Promise<string>;
  sync(): Promise<void>;
  read(file: string): Promise<Buffer | "missing" | "damaged">;
  /** Refuses before anything is copied if the pictures in `source` cannot fit. */
  requireRoomFor(source: string): Promise<void>;
  /** Deletes every file that none of these backups names. */
  prune(backups: string[]): Promise<void>;
}

export const unlessMissing = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
  reading.catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return undefined;
    throw error;
  });

const filesIn = async (folder: string): Promise<string[]> => (await unlessMissing(readdir(folder))) ?? [];

async function bytesIn(folder: string): Promise<number> {
  let total = 0;
  for (const file of await filesIn(folder)) total += (await unlessMissing(stat(join(folder, file))))?.size ?? 0;
  return total;
}

/** A file's name ends in its checksum, so a picture that rots in DATA_DIR never overwrites its good copy. */
const endingOf = (bytes: Buffer): string => `.${hash("sha256", bytes).slice(0, 16)}.webp`;

async function* filesNamedBy(backup: string): AsyncGenerator<string> {
  let places: number[] = [];
  for await (const entry of readEntries(backup)) {
    if ("header" in entry && !entry.header.picturesFolder) return;
    if ("table" in entry) {
      if (entry.table !== "pictures") return;
      places = pictureSizes.map((size) => entry.columns.indexOf(size));
    }
    for (const line of "rows" in entry ? entry.rows : []) {
      const values = JSON.parse(line);
      yield* places.map((place) => values[place]);
    }
  }
}

export function sharedPictures(folder: string): SharedPictures {
  const pathOf = (file: string): string => join(folder, basename(file));
  return {
    name: basename(folder),
    async keep(id, size, bytes) {
      const file = `${id}.${size}${endingOf(bytes)}`;
      if ((await unlessMissing(readFile(pathOf(file))))?.equals(bytes)) return file;
      requireRoom(folder, bytes.length);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(pathOf(file), bytes, { mode: 0o600, flush: true });
      return file;
    },
    // There is no folder until there is a picture.
    sync: () => unlessMissing(syncFolder(folder)),
    async read(file) {
      const bytes = await unlessMissing(readFile(pathOf(file)));
      if (!bytes) return "missing";
      return file.endsWith(endingOf(bytes)) ? bytes : "damaged";
    },
    requireRoomFor: async (source) =>
      requireRoom(folder, Math.max(0, (await bytesIn(source)) - (await bytesIn(folder)))),
    async prune(backups) {
      const unused = new Set(await filesIn(folder));
      for (const backup of backups) for await (const file of filesNamedBy(backup)) unused.delete(file);
      for (const file of unused) await rm(pathOf(file));
    },
  };
}
