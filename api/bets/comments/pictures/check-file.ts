import { limits } from "../../../contract/limits.ts";
import { Refusal } from "../../../platform/errors.ts";

const unsupportedPicture = (message: string): Refusal => new Refusal(415, "unsupported_picture", message);

export const damagedPicture = (): Refusal =>
  new Refusal(
    400,
    "damaged_picture",
    "That picture is damaged or cut short. Save it again, or send a screenshot of it.",
  );

const grouped = (count: number): string => count.toLocaleString("en-US");

export function tooManyPixels(width: number, height: number): Refusal {
  const most = `${limits.picturePixels / 1e6} megapixels, and ${grouped(limits.pictureSide)} pixels on a side`;
  const message = `That picture is ${grouped(width)} × ${grouped(height)}, and the limit is ${most}. Send a smaller copy.`;
  return new Refusal(413, "too_large", message);
}

/** Encoders write about ten scans. Each adds a few bytes to the file, but a whole pass to the decoder's work. */
const MAX_JPEG_SCANS = 64;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/** Walks the markers to the end of the picture. Phones put more after it, such as a motion photo's video. */
function checkJpeg(file: Buffer): Buffer {
  let scans = 0;
  for (let at = 2; at + 1 < file.length && scans <= MAX_JPEG_SCANS; at += 1) {
    const marker = file[at] === 0xff ? (file[at + 1] ?? 0) : 0;
    if (marker === END_OF_IMAGE) return file;
    if (marker === START_OF_SCAN) scans += 1;
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > END_OF_IMAGE);
    if (hasLength && at + 4 <= file.length) at += 1 + file.readUInt16BE(at + 2);
  }
  throw damagedPicture();
}

const chunkCode = (name: string): number => Buffer.from(name).readUInt32BE();
const [PIXELS, END] = [chunkCode("IDAT"), chunkCode("IEND")];
const METADATA_CHUNKS = ["IHDR", "PLTE", "tRNS", "iCCP", "sRGB", "gAMA", "cHRM", "eXIf", "IEND"].map(chunkCode);

/**
 * Keeps the pixels and one of each chunk that describes them, moving them up within `file`.
 * The decoder would unpack every text chunk while it reads the header, and a small file can hold gigabytes of those.
 */
function checkPng(file: Buffer): Buffer {
  const wanted = new Set(METADATA_CHUNKS);
  let kept = 8;
  for (let at = 8; at + 12 <= file.length; ) {
    const end = at + 12 + file.readUInt32BE(at);
    const code = file.readUInt32BE(at + 4);
    if (end > file.length) break;
    if (code === PIXELS || wanted.delete(code)) {
      if (kept < at) file.copyWithin(kept, at, end);
      kept += end - at;
    }
    if (code === END) return file.subarray(0, kept);
    at = end;
  }
  throw damagedPicture();
}

function checkWebp(file: Buffer): Buffer {
  if (file.readUInt32LE(4) + 8 > file.length) throw damagedPicture();
  return file;
}

function adviceFor(start: string): string {
  if (start === "") return "That file is empty. Choose the picture again.";
  if (/^.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/s.test(start)) {
    return "That is a HEIC photo, which Potluck cannot read. Send a screenshot of it, or export it as a JPEG. On an iPhone, picking it from Photos rather than Files converts it for you.";
  }
  if (start.startsWith("--")) return "Send the picture itself as the request's body, not inside a form.";
  return "That file is not a JPEG, PNG or WebP picture. Send one of those, or a screenshot of it.";
}

/**
 * Detects the format from the bytes, never a name or a header, so only the JPEG, PNG and WebP decoders see an upload.
 */
export function checkFile(file: Buffer): Buffer {
  const start = file.toString("latin1", 0, 12);
  if (start.startsWith("\xff\xd8\xff")) return checkJpeg(file);
  if (start.startsWith("\x89PNG\r\n\x1a\n")) return checkPng(file);
  if (/^RIFF.{4}WEBP$/s.test(start)) return checkWebp(file);
  throw unsupportedPicture(adviceFor(start));
}
