import { limits } from "../../../contract/limits.ts";
import { Refusal } from "../../../platform/errors.ts";

export const unsupportedPicture = (message: string): Refusal => new Refusal(415, "unsupported_picture", message);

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
