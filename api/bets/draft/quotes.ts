/** A quote opens at the start of a word, so 6" and Sam's open none. */
const QUOTED =
  /(?<![\p{L}\p{N}])(?:["“”„«][^"“”„«»]+["“”»]|['‘](?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,400}['’](?![\p{L}\p{N}]))/gu;
const LITERAL = /https?:\/\/\S*[^\s?,]|<[@#:a][^\s<>]+>/g;

/** The same length as the text, with what is quoted or linked blanked out, so that no rule looks inside. */
export const masked = (text: string): string =>
  text
    .replace(QUOTED, (quote) => `"${"_".repeat(quote.length - 2)}"`)
    .replace(LITERAL, (literal) => "_".repeat(literal.length));

export const unquoted = (text: string): string => (/^"_+"$/.test(masked(text)) ? text.slice(1, -1).trim() : text);

/** One character of an emoji, or the placeholder for a custom one. For patterns with the `u` flag. */
export const EMOJI = String.raw`(?:[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\u200D|\uFE0F|(?<!@)\p{Co})`;

const CUSTOM_EMOJI = String.raw`<a?:\w+:\d+>|(?<![\p{L}\p{N}]):[\w+\-]*[a-z][\w+\-]*:`;
const FIRST_PLACEHOLDER = 0xf0000;

/**
 * Swaps each custom emoji and each mentioned name for one private-use character, so that no rule finds a separator or
 * a term in it. Such characters that were typed are swapped too, so that `restore` gives everything back.
 */
export function withPlaceholders(typed: string, mentions: string[]): { text: string; restore(text: string): string } {
  const names = mentions
    .toSorted((one, other) => other.length - one.length)
    .map((name) => `(?<=@)${name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}`);
  const words: string[] = [];
  const text = typed.replace(new RegExp([...names, CUSTOM_EMOJI, String.raw`\p{Co}`].join("|"), "gu"), (word) =>
    String.fromCodePoint(FIRST_PLACEHOLDER + (words.includes(word) ? words.indexOf(word) : words.push(word) - 1)),
  );
  const wordFor = (placeholder: string): string => words[(placeholder.codePointAt(0) ?? 0) - FIRST_PLACEHOLDER] ?? "";
  return { text, restore: (part) => part.replace(/\p{Co}/gu, wordFor) };
}
