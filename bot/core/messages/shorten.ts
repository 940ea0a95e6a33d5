const segmenter = new Intl.Segmenter();

/** Fits text in a count of UTF-16 units, the stricter of the platforms' measures, without cutting a character in two. */
export function shorten(text: string, maxUnits: number): string {
  if (text.length <= maxUnits) return text;
  let kept = "";
  for (const { segment } of segmenter.segment(text)) {
    if (kept.length + segment.length >= maxUnits) break;
    kept += segment;
  }
  return `${kept}…`;
}
