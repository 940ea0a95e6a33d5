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
