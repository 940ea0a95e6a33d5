import { cite, ParseError } from "./errors.ts";
import { masked, unquoted } from "./quotes.ts";

const BAR = /\|/g;
const SPACED_SLASH = / \/|\/ /g;
const SLASH = /\//g;
const BETWEEN_QUOTES = /(?<=") ?(?=")/g;
/** Matches list separators, but not the comma of 1,000 or of “May 5, 2030”. */
const LIST = /(?:(?<!\d),|,(?!\d{3}\b| \d{4}\b)|(?<=\d{4}),|;)(?: or\b)?| (?:or|vs\.?|versus) /gi;
const OPEN_END = /^ or (?:more|less|fewer|later|earlier|higher|lower|over|under)\b/i;

function cut(text: string, separators: RegExpExecArray[]): string[] {
  const starts = [0, ...separators.map((separator) => separator.index + separator[0].length)];
  return starts.map((start, place) => text.slice(start, separators[place]?.index).trim()).filter(Boolean);
}

/** Only the strongest kind of separator splits, so “fish or chips / salad” is two options. */
export function splitOptions(text: string): string[] {
  const mask = masked(text);
  const find = (pattern: RegExp): RegExpExecArray[] => [...mask.matchAll(pattern)];
  const list = find(LIST);
  const closed = list.filter(({ index }) => !OPEN_END.test(mask.slice(index, index + 12)));
  const spaced = find(SPACED_SLASH).length > 0 ? find(/ \/|\/ |(?<!\d)\/(?<=\b(?:yes|no)\/)/gi) : [];
  const kinds = [find(BAR), spaced, closed, find(SLASH), list];
  const separators = kinds.find((kind) => kind.length > 0) ?? [];
  return cut(text, separators).flatMap((part) => cut(part, [...masked(part).matchAll(BETWEEN_QUOTES)]));
}

export function readOptions(text: string): string[] {
  const parts = splitOptions(text.replace(/^\((.*)\)$|^\[(.*)\]$/, "$1$2").replace(/^options?: ?/i, ""));
  if (parts.length === 0) return ["Yes", "No"];
  if (parts.length === 1) {
    throw new ParseError(
      `${cite(text)} is not a stake, a deadline or a list of options. Write them like: A / B $5 by friday`,
    );
  }
  if (!/\|| \/|\/ /.test(masked(text)) && parts.some((part) => /\p{L}\/\p{L}/u.test(masked(part)))) {
    throw new ParseError(`${cite(text)} can be split in two ways. Put | between the options.`);
  }
  const stray = /^yes$/i.test(parts[0] ?? "") && /^no (\d[\d.,]*)$/i.exec(parts.at(-1) ?? "")?.[1];
  if (stray) throw new ParseError(`If ${cite(stray)} is the stake, write it with a $.`);
  return parts.map(unquoted);
}
