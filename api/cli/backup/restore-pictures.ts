import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { sql } from "drizzle-orm";
import {
  idsWithFiles,
  keepsPicturesInFiles,
  type PictureSize,
  pictureFile,
  pictureSizes,
  picturesFolder,
  removePictureFiles,
  writePictureFiles,
} from "../../bets/comments/pictures/files.ts";
import type { Db } from "../../platform/database/database.ts";
import { diskFullAt, hasDiskSpace } from "../../platform/disk-space.ts";
import type { Settings } from "../../platform/settings.ts";
import { ATTACHED, type Entry, type Header, listing, readEntries } from "./format.ts";
import { sharedPictures, unlessMissing } from "./shared-pictures.ts";

/**
 * Takes pictures from wherever a backup has them to wherever the database keeps them. Files are written before the
 * restore commits and old ones are removed after, so a crash at any point leaves no row without its file.
 */
export interface PictureRestore {
  /** The backup's entries, with each picture's row as the database should take it. */
  entries(): AsyncIterable<Entry>;
  /** Call it once the tables are migrated. */
  finishRows(tx: Db): Promise<void>;
  /** Names the pictures that could not be read, whose rows were left out. */
  problems(): string[];
  /** Removes the files that a refused restore added. */
  undo(): Promise<void>;
  /** Call it after the commit. Clears away the pictures that were there before, and says where any were put. */
  clearOthers(wereSaved: boolean): Promise<string[]>;
}

const HEX = "\\x";

/** Pictures beside an empty database are those of a damaged one that the host moved aside, and have no other copy. */
async function setAside(settings: Settings, ids: string[]): Promise<string> {
  const aside = `${picturesFolder(settings)}-${new Date().toISOString().replace(/\D/g, "")}`;
  await mkdir(aside, { mode: 0o700 });
  for (const file of ids.flatMap((id) => pictureSizes.map((size) => pictureFile(settings, id, size)))) {
    await unlessMissing(rename(file, join(aside, basename(file))));
  }
  return `Pictures that the backup does not have were moved to ${aside}.`;
}

export function pictureRestore(settings: Settings, backup: Header & { path: string }): PictureRestore {
  const inFiles = keepsPicturesInFiles(settings);
  const folder = join(dirname(backup.path), backup.picturesFolder ?? "");
  const shared = sharedPictures(folder);
  const unreadable = { missing: [] as string[], damaged: [] as string[] };
  const storedBytes = new Map<string, number>();
  const added: string[] = [];
  /** The pieces of each attachment that has come since the last row. */
  const attachments: Buffer[][] = [];

  async function bytesOf(value = ""): Promise<Buffer | undefined> {
    if (value === ATTACHED) return Buffer.concat(attachments.shift() ?? []);
    if (value.startsWith(HEX)) return Buffer.from(value.slice(HEX.length), "hex");
    const found = await shared.read(value);
    if (typeof found !== "string") return found;
    unreadable[found].push(value);
    return undefined;
  }

  async function writeFiles(id: string, bytes: Record<PictureSize, Buffer>): Promise<void> {
    const length = bytes.image.length + bytes.thumbnail.length;
    if (!hasDiskSpace(settings.dataDir, length)) throw diskFullAt(settings.dataDir);
    if (!pictureSizes.some((size) => existsSync(pictureFile(settings, id, size)))) added.push(id);
    await writePictureFiles(settings, id, bytes);
    storedBytes.set(id, length);
  }

  async function* restoreRow(line: string, columns: string[]): AsyncGenerator<Entry> {
    const values = JSON.parse(line) as string[];
    const image = await bytesOf(values[columns.indexOf("image")]);
    const thumbnail = await bytesOf(values[columns.indexOf("thumbnail")]);
    if (!image || !thumbnail) return;
    const bytes = { image, thumbnail };
    if (inFiles) await writeFiles(values[columns.indexOf("id")] ?? "", bytes);
    // The tables of an older backup allow no null here, so a picture in files has empty values until they are migrated.
    for (const size of pictureSizes) values[columns.indexOf(size)] = inFiles ? HEX : HEX + bytes[size].toString("hex");
    yield { rows: [JSON.stringify(values)] };
  }

  return {
    async *entries() {
      let columns: string[] | undefined;
      for await (const entry of readEntries(backup.path)) {
        if ("table" in entry) columns = entry.table === "pictures" ? entry.columns : undefined;
        if ("attachment" in entry) attachments.push([]);
        else if ("bytes" in entry) attachments.at(-1)?.push(entry.bytes);
        else if (columns && "rows" in entry) for (const line of entry.rows) yield* restoreRow(line, columns);
        else yield entry;
      }
    },
    async finishRows(tx) {
      await tx.execute(sql`update pictures set image = null, thumbnail = null, stored_bytes = value::int
        from jsonb_each_text(${JSON.stringify(Object.fromEntries(storedBytes))}::text::jsonb) where id = key`);
    },
    problems() {
      const lines = [
        ...listing(`These pictures are missing from ${folder}`, unreadable.missing),
        ...listing(`These pictures in ${folder} are damaged`, unreadable.damaged),
      ];
      const advice = "A daily backup needs that folder beside it, and loses any picture that is not whole there.";
      return lines.length > 0 ? [...lines, advice] : [];
    },
    undo: () => removePictureFiles(settings, added),
    async clearOthers(wereSaved) {
      const others = inFiles ? (await idsWithFiles(settings)).filter((id) => !storedBytes.has(id)) : [];
      if (!wereSaved && others.length > 0) return [await setAside(settings, others)];
      await removePictureFiles(settings, others);
      return [];
    },
  };
}
