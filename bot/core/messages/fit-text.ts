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

/** Joins as many pieces as fit into each part, counted in UTF-16 units. */
export function pack(pieces: string[], separator: string, maxUnits: number): string[] {
  const parts: string[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (last === undefined || last.length + separator.length + piece.length > maxUnits) parts.push(piece);
    else parts[parts.length - 1] = last + separator + piece;
  }
  return parts;
}
