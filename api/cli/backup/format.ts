import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline as pipe, Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { counted } from "../../contract/text.ts";
import { SetupError } from "../../platform/errors.ts";

/*
 * A backup is gzipped lines of JSON: a header; for each table a line that names it, then a line a row, as an array of
 * PostgreSQL's own text for each value; and last the SHA-256 of all the lines before.
 * A picture's bytes are in its row, wherever the database keeps them. In a daily backup the row names files instead.
 */
const FORMAT = 1;
const OPENING = '{"potluckBackup":';
const NEWLINE = 0x0a;
const CHUNK_BYTES = 64 * 1024;

const headerSchema = z.object({
  release: z.string(),
  createdAt: z.string(),
  /** The hashes of the migrations that gave the tables their shape. */
  migrations: z.array(z.string()).min(1),
  /** The last value that each sequence gave out. */
  sequences: z.record(z.string(), z.string()),
  /** The folder beside a daily backup that holds its pictures. */
  picturesFolder: z
    .string()
    .regex(/^[\w-]+$/)
    .optional(),
});
export type Header = z.output<typeof headerSchema>;

const tableSchema = z.object({ table: z.string(), columns: z.array(z.string()) });
export type TableStart = z.output<typeof tableSchema>;

/** Stands in place of the row of a picture whose file was gone when the backup was made. */
const lostPictureSchema = z.object({ lostPicture: z.string() });

/** Rows stay JSON text from one database to the other, so no value passes through a JavaScript number or date. */
export type Entry = { header: Header } | TableStart | { rows: string[] } | z.output<typeof lostPictureSchema>;

/** The bytes of a backup. Entries are read only as fast as the bytes are taken. */
export async function* zipEntries(entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  async function* lines(): AsyncGenerator<string> {
    const hash = createHash("sha256");
    for await (const entry of entries) {
      const opened = "header" in entry ? { potluckBackup: FORMAT, ...entry.header } : entry;
      const text = `${"rows" in entry ? entry.rows.join("\n") : JSON.stringify(opened)}\n`;
      hash.update(text);
      yield text;
    }
    yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
  }
  // The fastest level, because most of a large backup is pictures, which no level makes smaller.
  const gzip = createGzip({ level: 1, chunkSize: CHUNK_BYTES });
  // Whoever iterates receives the pipeline's error.
  yield* pipe(Readable.from(lines(), { objectMode: false }), gzip, () => {});
}

const notABackup = (path: string): SetupError => new SetupError(`${path} is not a Potluck backup.`);
const cutShort = (path: string): SetupError =>
  new SetupError(`${path} is cut short: its end is missing. Copy it again, or use another backup.`);
const damaged = (path: string): SetupError =>
  new SetupError(`${path} is damaged: it is not as it was written. Copy it again, or use another backup.`);

export const fromNewerRelease = (path: string): SetupError =>
  new SetupError(`${path} was written by a newer Potluck. Upgrade Potluck to restore it.`);

async function* unzip(path: string): AsyncGenerator<Buffer> {
  let isOurs = false;
  try {
    // The loop receives the pipeline's error.
    for await (const chunk of pipe(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES }), () => {})) {
      isOurs ||= OPENING.startsWith(chunk.toString("utf8", 0, OPENING.length));
      if (!isOurs) throw notABackup(path);
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "Z_BUF_ERROR") throw cutShort(path);
    if (code === "Z_DATA_ERROR")
      throw message === "incorrect header check" && !isOurs ? notABackup(path) : damaged(path);
    throw error;
  }
}

/** The whole lines that each chunk completes, with their ends. `readline` would also split a row at U+2028. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let unfinished: Buffer[] = [];
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(NEWLINE);
    if (end < 0) {
      unfinished.push(chunk);
      continue;
    }
    yield Buffer.concat([...unfinished, chunk.subarray(0, end)])
      .toString()
      .split("\n");
    unfinished = [chunk.subarray(end + 1)];
  }
}

function parseLine(path: string, line: string, isFirst: boolean): Entry {
  try {
    const value = JSON.parse(line);
    if (!isFirst) return tableSchema.or(lostPictureSchema).parse(value);
    if (value.potluckBackup <= FORMAT) return { header: headerSchema.parse(value) };
  } catch {
    throw damaged(path);
  }
  throw fromNewerRelease(path);
}

/** The checksum comes last, so this may throw for a damaged file after it has yielded every entry. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  const hash = createHash("sha256");
  let isFirst = true;
  let sawChecksum = false;
  for await (const lines of linesOf(unzip(path))) {
    let rows: string[] = [];
    for (const line of lines) {
      if (sawChecksum) throw damaged(path);
      sawChecksum = line.startsWith('{"sha256":');
      if (sawChecksum) {
        if (line !== JSON.stringify({ sha256: hash.digest("hex") })) throw damaged(path);
        continue;
      }
      hash.update(line).update("\n");
      if (line.startsWith("[")) {
        rows.push(line);
        continue;
      }
      if (rows.length > 0) yield { rows };
      rows = [];
      yield parseLine(path, line, isFirst);
      isFirst = false;
    }
    if (rows.length > 0) yield { rows };
  }
  if (!sawChecksum) throw cutShort(path);
}

export interface Contents extends Header {
  rowCounts: Record<string, number>;
  lostPictures: string[];
}

/** Reads a backup to its end, which proves it whole. */
export async function verifyBackup(path: string): Promise<Contents> {
  const rowCounts: Record<string, number> = {};
  const lostPictures: string[] = [];
  let header: Header | undefined;
  let table = "";
  for await (const entry of readEntries(path)) {
    if ("header" in entry) header = entry.header;
    else if ("table" in entry) table = entry.table;
    else if ("lostPicture" in entry) lostPictures.push(entry.lostPicture);
    else rowCounts[table] = (rowCounts[table] ?? 0) + entry.rows.length;
  }
  if (!header) throw damaged(path);
  return { ...header, rowCounts, lostPictures };
}

export function describeContents({ rowCounts: { users = 0, bets = 0, transfers = 0 } }: Contents): string {
  return [counted(users, "account"), counted(bets, "bet"), counted(transfers, "transfer")].join(", ");
}

/** A sentence that ends in the first few of `names`, or none if there are no names. */
export function listing(sentence: string, names: string[]): string[] {
  const more = names.length > 10 ? `, and ${names.length - 10} more` : "";
  return names.length === 0 ? [] : [`${sentence}: ${names.slice(0, 10).join(", ")}${more}.`];
}

export const describeLostPictures = ({ lostPictures }: Contents): string[] =>
  listing(
    "These pictures are not in the backup, because their files were missing from DATA_DIR/pictures",
    lostPictures,
  );
