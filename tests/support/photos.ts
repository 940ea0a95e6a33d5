import sharp, { type Sharp } from "sharp";

/** A square of random colours. The same seed gives the same square. */
function noise(side: number, seed: number): Sharp {
  const pixels = Buffer.alloc(side * side * 3);
  for (let at = 0, state = seed + 1; at < pixels.length; at += 1) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    pixels[at] = state >>> 24;
  }
  return sharp(pixels, { raw: { width: side, height: side, channels: 3 } });
}

/** Detail at three scales, as a real scene has: shapes, texture that survives shrinking, and a sensor's grain. */
export async function photoLike(width = 4000, height = 3000, seed = 0): Promise<Sharp> {
  const tile = Math.min(1024, width, height);
  const layer = async (grainPixels: number, strength: number) => ({
    input: await noise(Math.ceil(tile / grainPixels), seed + grainPixels)
      .resize(tile, tile)
      .ensureAlpha(strength)
      .png({ compressionLevel: 0 })
      .toBuffer(),
    tile: true,
  });
  const layers = [await layer(Math.ceil(Math.max(width, height) / 700), 0.3), await layer(1, 0.08)];
  return noise(24, seed).resize(width, height, { fit: "fill" }).composite(layers).removeAlpha();
}

/** A JPEG that compresses as a phone's photo does: about 3 MB at 12 megapixels. Each seed gives another. */
export const realisticPhoto = async (width = 4000, height = 3000, seed = 0): Promise<Buffer> =>
  (await photoLike(width, height, seed)).jpeg({ quality: 90, optimiseCoding: false }).toBuffer();
