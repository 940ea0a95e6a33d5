import { sql } from "drizzle-orm";
import { type PictureSize, pictureSizes, readPictureFile } from "../../bets/comments/pictures/files.ts";
import { type Db, rowsOf } from "../../platform/database/database.ts";
import type { Settings } from "../../platform/settings.ts";
import { ATTACHED, type Contents, type Entry, formatOf, zipEntries } from "./format.ts";
import { saveBackup } from "./save.ts";
import { type SharedPictures, unlessMissing } from "./shared-pictures.ts";
import { type Snapshot, withSnapshot } from "./snapshot.ts";

/**
 * The row is read before the file, because a picture only ever moves from its row to its files. One that is deleted
 * before it has moved leaves nothing to read, and its owner wanted it gone.
 */
async function readPicture(
  db: Db,
  settings: Settings,
  id: string,
  size: PictureSize,
): Promise<Buffer | "deleted" | "lost"> {
  const [row] = await rowsOf<{ hex: string | null }>(
    db,
    sql`select encode(${sql.identifier(size)}, 'hex') as hex from pictures where id = ${id}`,
  );
  if (typeof row?.hex === "string") return Buffer.from(row.hex, "hex");
  return (await unlessMissing(readPictureFile(settings, id, size))) ?? (row ? "lost" : "deleted");
}

/** With `shared`, the pictures go into that folder, and the rows name their files. */
export async function* entriesOf(
  snapshot: Snapshot,
  settings: Settings,
  shared?: SharedPictures,
): AsyncGenerator<Entry> {
  async function* withBytes(line: string, columns: string[]): AsyncGenerator<Entry> {
    const values = JSON.parse(line) as string[];
    const id = values[columns.indexOf("id")] ?? "";
    const attachments: Buffer[] = [];
    for (const size of pictureSizes) {
      const bytes = await readPicture(snapshot.db, settings, id, size);
      if (bytes === "lost") yield { lostPicture: id };
      if (typeof bytes === "string") return;
      const place = columns.indexOf(size);
      if (shared) values[place] = await shared.keep(id, size, bytes);
      else if (formatOf(snapshot.header) === 1) values[place] = `\\x${bytes.toString("hex")}`;
      else {
        values[place] = ATTACHED;
        attachments.push(bytes);
      }
    }
    for (const bytes of attachments) yield* [{ attachment: bytes.length }, { bytes }];
    yield { rows: [JSON.stringify(values)] };
  }

  yield { header: { ...snapshot.header, picturesFolder: shared?.name } };
  // Pictures come first, so that pruning the shared folder reads only the start of each daily backup.
  const tables = snapshot.tables.toSorted((a, b) => Number(b.name === "pictures") - Number(a.name === "pictures"));
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    yield { table: table.name, columns };
    for await (const rows of snapshot.read(table)) {
      if (table.name !== "pictures") yield { rows };
      else for (const line of rows) yield* withBytes(line, columns);
    }
  }
  await shared?.sync();
}

/** Writes a backup that is whole by itself, from a database that this process has opened for the purpose. */
export const dump = (db: Db, settings: Settings, path: string, options?: { replace?: boolean }): Promise<Contents> =>
  withSnapshot(db, (snapshot) => saveBackup(path, zipEntries(entriesOf(snapshot, settings)), options));
