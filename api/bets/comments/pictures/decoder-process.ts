// The program that `re-encode.ts` starts. It is sent one job at a time, and ends when the server lets go of it.
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { limits } from "../../../contract/limits.ts";
import { Refusal } from "../../../platform/errors.ts";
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

async function checkAndEncode(sent: Buffer, shrink: number): Promise<Encoded> {
  const file = checkFile(sent);
  const { width, height } = (await sharp(file, { failOn: "error", limitInputPixels: false }).metadata()).autoOrient;
  if (width * height > limits.picturePixels || Math.max(width, height) > limits.pictureSide) {
    throw tooManyPixels(width, height);
  }
  const scale = Math.min(
    1,
    MAX_STORED.shortSide / Math.min(width, height),
    MAX_STORED.longSide / Math.max(width, height),
    Math.sqrt(MAX_STORED.pixels / (width * height)),
  );
  return encode(file, width, height, scale * shrink);
}

async function outcomeOf({ source, shrink }: Job): Promise<Outcome> {
  const sent = typeof source === "string" ? await readFile(source) : source;
  try {
    return { encoded: await checkAndEncode(sent, shrink) };
  } catch (error) {
    const { status, code, message } = error instanceof Refusal ? error : damagedPicture();
    return { refusal: { status, code, message } };
  }
}

const answer = (outcome: Outcome, then?: () => void): unknown => process.send?.(outcome, undefined, {}, then);

/** `process.exit` would wait for libvips to finish. */
const endAtOnce = (): unknown => process.kill(process.pid, "SIGKILL");

const memoryAtStart = process.memoryUsage.rss();

process.on("message", async (job: Job) => {
  // What a picture costs depends on details of its encoding that no header states, so it is measured.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() - memoryAtStart > job.maxMemoryBytes) answer({ isOutOfMemory: true }, endAtOnce);
  }, MEMORY_CHECK_MS);
  const outcome = await outcomeOf(job);
  clearInterval(watch);
  answer(outcome, () => globalThis.gc?.());
});

process.on("disconnect", endAtOnce);

// Ctrl-C and service managers signal this process too, while the server is still finishing its calls.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
