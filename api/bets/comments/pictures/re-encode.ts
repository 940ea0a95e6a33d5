import type { Metadata } from "sharp";
import sharp from "sharp";
import { limits } from "../../../contract/limits.ts";
import { type BoundedQueue, boundedQueue } from "../../../platform/bounded-queue.ts";
import { checkFile, damagedPicture, tooManyPixels } from "./check-file.ts";

/** A picture that decodes to more than this is heavy. A screenshot stays below it, even at 16 bits. */
const MAX_LIGHT_BYTES = 64 * 2 ** 20;

const oneAtATime = (): BoundedQueue =>
  boundedQueue({
    atOnce: 1,
    waiting: 32,
    whenFull: "Many pictures are being prepared just now. Try again in a moment.",
  });

const decodingQueues = { light: oneAtATime(), heavy: oneAtATime() };

type Header = Pick<Metadata, "format" | "width" | "height" | "channels" | "depth" | "isProgressive">;

/**
 * A baseline JPEG is shrunk while it is decoded, whatever its size. Any other large picture is decoded in full, which
 * takes seconds and up to 8 bytes a pixel, so those have a queue of their own.
 */
export function decodingQueueFor({ format, width, height, channels, depth, isProgressive }: Header): BoundedQueue {
  if (format === "jpeg" && !isProgressive) return decodingQueues.light;
  // A progressive JPEG is held as 16-bit coefficients.
  const bytesPerSample = format === "jpeg" || depth !== "uchar" ? 2 : 1;
  return width * height * channels * bytesPerSample > MAX_LIGHT_BYTES ? decodingQueues.heavy : decodingQueues.light;
}

/** Limiting the short side keeps a long screenshot readable. WebP allows no side over 16,383 pixels. */
const MAX_STORED = { shortSide: 1536, longSide: 16_000, pixels: 8_000_000 };
const THUMBNAIL_SIDE = 400;
const WEBP = { quality: 80, effort: 2 };
const TIMEOUT_SECONDS = 30;

interface Encoded {
  width: number;
  height: number;
  image: Buffer;
  thumbnail: Buffer;
}

// libvips would otherwise keep decoded originals.
sharp.cache(false);

function refuseAsDamaged(): never {
  throw damagedPicture();
}

async function encode(file: Buffer, width: number, height: number): Promise<Encoded> {
  const scale = Math.min(
    1,
    MAX_STORED.shortSide / Math.min(width, height),
    MAX_STORED.longSide / Math.max(width, height),
    Math.sqrt(MAX_STORED.pixels / (width * height)),
  );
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
  return { width: info.width, height: info.height, image, thumbnail };
}

/**
 * Re-encodes a picture upright, in sRGB and without metadata. An oversized one is refused by its header, before it
 * queues.
 */
export async function reEncode(sent: Buffer): Promise<Encoded> {
  const file = checkFile(sent);
  const header = await sharp(file, { failOn: "error", limitInputPixels: false }).metadata().catch(refuseAsDamaged);
  const { width, height } = header.autoOrient;
  if (width * height > limits.picturePixels || Math.max(width, height) > limits.pictureSide) {
    throw tooManyPixels(width, height);
  }
  return decodingQueueFor(header)(() => encode(file, width, height).catch(refuseAsDamaged));
}
