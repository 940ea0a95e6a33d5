import type { Metadata } from "sharp";
import { type BoundedQueue, boundedQueue } from "../../../platform/bounded-queue.ts";

/** More than a screenshot unpacks to, even at 16 bits. */
const MOST_LIGHT_BYTES = 64 * 2 ** 20;

const oneAtATime = (): BoundedQueue =>
  boundedQueue({
    atOnce: 1,
    waiting: 32,
    whenFull: "Many pictures are being prepared just now. Try again in a moment.",
  });

const lines = { light: oneAtATime(), heavy: oneAtATime() };

type Header = Pick<Metadata, "format" | "width" | "height" | "channels" | "depth" | "isProgressive">;

/**
 * A camera's JPEG is shrunk as it is read, whatever its size. Any other large picture is unpacked in full, which takes
 * seconds and up to 8 bytes a pixel, so those wait only for each other.
 */
export function lineFor({ format, width, height, channels, depth, isProgressive }: Header): BoundedQueue {
  if (format === "jpeg" && !isProgressive) return lines.light;
  // A progressive JPEG is held as 16-bit coefficients.
  const bytesPerSample = format === "jpeg" || depth !== "uchar" ? 2 : 1;
  return width * height * channels * bytesPerSample > MOST_LIGHT_BYTES ? lines.heavy : lines.light;
}
