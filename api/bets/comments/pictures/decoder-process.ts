// The program that `re-encode.ts` starts.
import { readFile } from "node:fs/promises";
import sharp, { type Metadata } from "sharp";
import { limits } from "../../../contract/limits.ts";
import { Refusal } from "../../../platform/errors.ts";
import { answerJobs } from "../../../platform/side-process.ts";
import { checkFile, damagedPicture, tooManyPixels } from "./check-file.ts";

export interface Job {
  /** The picture as it was sent, or the path of a file that holds it. */
  source: string | Buffer;
  /** Below 1, the picture is stored that much smaller than usual. */
  shrink: number;
  /** How far the process may grow. */
  maxMemoryBytes: number;
}

export interface Encoded {
  width: number;
  height: number;
  image: Buffer;
  thumbnail: Buffer;
}

export type Outcome =
  { encoded: Encoded } | { refusal: Pick<Refusal, "status" | "code" | "message"> } | { isOutOfMemory: true };

/** Limiting the short side keeps a long screenshot readable. WebP allows no side over 16,383 pixels. */
const MAX_STORED = { shortSide: 1536, longSide: 16_000, pixels: 8_000_000 };
const THUMBNAIL_SIDE = 400;
const WEBP = { quality: 80, effort: 2 };
const TIMEOUT_SECONDS = 30;
const MEMORY_CHECK_MS = 2;

// libvips would otherwise keep decoded originals, and give each core buffers of its own.
sharp.cache(false);
sharp.concurrency(1);

async function encode(file: Buffer, width: number, height: number, scale: number): Promise<Encoded> {
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  // The default `failOn` would refuse some phones' photos, for which the decoder gives a harmless warning.
  const { data: image, info } = await sharp(file, { failOn: "error", limitInputPixels: limits.picturePixels })
    .autoOrient()
    .resize(scaled(width), scaled(height), { fit: "fill" })
    .webp(WEBP)
    .timeout({ seconds: TIMEOUT_SECONDS })
    .toBuffer({ resolveWithObject: true });
  const side = Math.min(THUMBNAIL_SIDE, info.width, info.height);
  const isLong = height > 3 * width;
  const thumbnail = await sharp(image)
    .resize(side, side, { position: isLong ? "top" : "centre" })
    .webp(WEBP)
    .toBuffer();
  const excess = (image.length + thumbnail.length) / limits.storedPictureBytes;
  if (excess > 1) return encode(file, width, height, (0.9 * scale) / Math.sqrt(excess));
  return { width: info.width, height: info.height, image, thumbnail };
}

/** A progressive JPEG is held whole as 16-bit coefficients, and an interlaced PNG as pixels. Others are streamed. */
function leastMemoryBytes({
  format,
  width,
  height,
  channels,
  depth,
  isProgressive,
  chromaSubsampling,
}: Metadata): number {
  if (!isProgressive) return 0;
  const bytesPerSample =
    format === "jpeg" ? (chromaSubsampling?.startsWith("4:4:4") ? 2 : 1) : depth === "uchar" ? 1 : 2;
  return width * height * channels * bytesPerSample;
}

async function checkAndEncode(sent: Buffer, { shrink, maxMemoryBytes }: Job): Promise<Outcome> {
  const file = checkFile(sent);
  const header = await sharp(file, { failOn: "error", limitInputPixels: false }).metadata();
  const { width, height } = header.autoOrient;
  if (width * height > limits.picturePixels || Math.max(width, height) > limits.pictureSide) {
    throw tooManyPixels(width, height);
  }
  if (leastMemoryBytes(header) > maxMemoryBytes) return { isOutOfMemory: true };
  const scale = Math.min(
    1,
    MAX_STORED.shortSide / Math.min(width, height),
    MAX_STORED.longSide / Math.max(width, height),
    Math.sqrt(MAX_STORED.pixels / (width * height)),
  );
  return { encoded: await encode(file, width, height, scale * shrink) };
}

async function outcomeOf(job: Job): Promise<Outcome> {
  const sent = typeof job.source === "string" ? await readFile(job.source) : job.source;
  try {
    return await checkAndEncode(sent, job);
  } catch (error) {
    const { status, code, message } = error instanceof Refusal ? error : damagedPicture();
    return { refusal: { status, code, message } };
  }
}

const memoryAtStart = process.memoryUsage.rss();

answerJobs<Job, Outcome>((job, giveUp) => {
  // The header gives only the least that a picture can cost, so the rest is measured.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() - memoryAtStart > job.maxMemoryBytes) giveUp({ isOutOfMemory: true });
  }, MEMORY_CHECK_MS);
  return outcomeOf(job).finally(() => clearInterval(watch));
});
