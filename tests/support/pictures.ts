import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";

/** Blue, with a red top left quarter that shows which way up it is. Choose a format, then call `toBuffer`. */
export function marked(width = 120, height = 80) {
  const pixels = Buffer.alloc(8 * 8 * 3);
  for (let at = 0; at < 64; at += 1) pixels[at * 3 + (at % 8 < 4 && at < 32 ? 0 : 2)] = 255;
  return sharp(pixels, { raw: { width: 8, height: 8, channels: 3 } }).resize(width, height, {
    fit: "fill",
    kernel: "nearest",
  });
}

/** As a phone saves it when held upright: on its side, with a note to turn it, and the place where it was taken. */
export const phonePhoto = (width = 400, height = 300) =>
  marked(width, height)
    .withExif({ IFD0: { Make: "PocketCam" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 3230/100" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

export const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");

function pngChunk(name: string, data: Buffer = Buffer.alloc(0)) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A PNG whose header claims any size, around whatever pixels are given. By default 8-bit grey, not interlaced. */
export function pngClaiming(width: number, height: number, rows = Buffer.alloc(100), kind = [8, 0, 0, 0, 0]) {
  const header = Buffer.concat([Buffer.alloc(8), Buffer.from(kind)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [pngChunk("IHDR", header), pngChunk("IDAT", deflateSync(rows)), pngChunk("IEND")];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

/** Puts `count` packed text chunks after a PNG's header, each of which unpacks to `bytes`. */
export function withTextChunks(png: Buffer, count: number, bytes: number) {
  const text = pngChunk("zTXt", Buffer.concat([Buffer.from("Comment\0\0"), deflateSync(Buffer.alloc(bytes, "a"))]));
  return Buffer.concat([png.subarray(0, 33), ...Array(count).fill(text), png.subarray(33)]);
}

/** The part of a test's world that uploads need. The benchmarks import this file, so it is type-checked. */
interface Requester {
  request(method: string, path: string, options: object): Promise<{ status: number; json: Record<string, unknown> }>;
}

export const sendPicture = (world: Requester, { token }: { token: string }, body: unknown, headers = {}) =>
  world.request("POST", "/api/pictures", { token, body, headers });

export async function upload(world: Requester, player: { token: string }, file?: Buffer) {
  const { status, json } = await sendPicture(world, player, file ?? (await marked().png().toBuffer()));
  if (status !== 201) throw new Error(`The upload was refused: ${json.error}`);
  return json.picture;
}
