import sharp from "sharp";
import { limits } from "../../../contract/limits.ts";
import { lineFor } from "./decoding-lines.ts";
import { damagedPicture, tooManyPixels } from "./refusals.ts";
import { screenFile } from "./screen-file.ts";

/** Going by the short side keeps a long screenshot readable. WebP holds no side over 16,383. */
const KEPT = { shortSide: 1536, longSide: 16_000, pixels: 8_000_000 };
const THUMBNAIL_SIDE = 400;
const WEBP = { quality: 80, effort: 2 };
const TIMEOUT_SECONDS = 30;

export interface Encoded {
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
    KEPT.shortSide / Math.min(width, height),
    KEPT.longSide / Math.max(width, height),
    Math.sqrt(KEPT.pixels / (width * height)),
  );
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  // Not the default `failOn`: some phones' photos draw a harmless warning from the decoder.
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

/** Upright, in sRGB, and with nothing but its pixels. What the header alone refuses never waits in line. */
export async function reEncode(sent: Buffer): Promise<Encoded> {
  const file = screenFile(sent);
  const header = await sharp(file, { failOn: "error", limitInputPixels: false }).metadata().catch(refuseAsDamaged);
  const { width, height } = header.autoOrient;
  if (width * height > limits.picturePixels || Math.max(width, height) > limits.pictureSide) {
    throw tooManyPixels(width, height);
  }
  return lineFor(header)(() => encode(file, width, height).catch(refuseAsDamaged));
}
