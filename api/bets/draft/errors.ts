/** Words that have no reading, or more than one. The message is a sentence for the person who typed them. */
export class ParseError extends Error {}

/** The words are not a time at all, where a plain `ParseError` is a time with something wrong in it. */
export class NotATimeError extends ParseError {}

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
