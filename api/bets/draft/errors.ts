/** Thrown for text with no reading, or more than one. The message is shown to the person who typed it. */
export class ParseError extends Error {}

/** Thrown when the text is not a time at all. A plain `ParseError` means a time with a mistake in it. */
export class NotATimeError extends ParseError {}

/** Thrown for a question that needs options and has none. Nothing in the line is wrong, so a form can simply ask. */
export class NoOptionsError extends ParseError {}

export const cite = (words: string): string => {
  const characters = [...words.trim()];
  return `“${characters.slice(0, 60).join("")}${characters.length > 60 ? "…" : ""}”`;
};

export function catchParseError<Value>(read: () => Value): Value | ParseError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}
