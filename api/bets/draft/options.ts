import { cite, ParseError } from "./errors.ts";
import { masked, unquoted } from "./quotes.ts";

const BAR = /\|/g;
const SPACED_SLASH = / \/|\/ /g;
const SLASH = /\//g;
const BETWEEN_QUOTES = /(?<=") ?(?=")/g;
/** Matches list separators, but not the comma of 1,000 or of “May 5, 2030”. */
const LIST = /(?:(?<!\d),|,(?!\d{3}\b| \d{4}\b)|(?<=\d{4}),|;)(?: or\b)?| (?:or|vs?\.?(?! or )|versus) /gi;
const LABEL = /(?:^|,? (?:or )?)\(?([a-e1-5])[.)] /gi;
export const OPEN_END = String.raw` or (?:more|less|fewer|later|earlier|higher|lower|over|under)\b`;
const STARTS_OPEN_END = new RegExp(`^${OPEN_END}`, "i");
export const OVER_UNDER_WORDS = String.raw`\b(?:o/u|over(?: ?/ ?|-| or | )under)`;
/** Captures the number to be over or under, and then any words after it. */
export const OVER_UNDER = new RegExp(String.raw`${OVER_UNDER_WORDS}:? ?([$€£]?\d(?:[\d.,:]*\d)?[^\s,?]*)(.*)`, "i");

function cut(text: string, separators: RegExpExecArray[]): string[] {
  const starts = [0, ...separators.map((separator) => separator.index + separator[0].length)];
  return starts.map((start, place) => text.slice(start, separators[place]?.index).trim()).filter(Boolean);
}

/** Only the strongest kind of separator splits, so “fish or chips / salad” is two options. */
export function splitOptions(text: string): string[] {
  const mask = masked(text);
  const find = (pattern: RegExp): RegExpExecArray[] => [...mask.matchAll(pattern)];
  const labels = find(LABEL);
  const order = labels.map(([, label]) => label?.toLowerCase()).join("");
  if (labels[0]?.index === 0 && /^(?:ab|12)/.test(order)) return cut(text, labels);
  // A capital V is a numeral, as in “GTA V”.
  const list = find(LIST).filter(([separator]) => separator !== " V ");
  const closed = list.filter(({ index }) => !STARTS_OPEN_END.test(mask.slice(index, index + 12)));
  const spaced = find(SPACED_SLASH).length > 0 ? find(/ \/|\/ |(?<!\d)\/(?<=\b(?:yes|no)\/)/gi) : [];
  const kinds = [find(BAR), spaced, closed, find(SLASH), list];
  const separators = kinds.find((kind) => kind.length > 0) ?? [];
  return cut(text, separators).flatMap((part) => cut(part, [...masked(part).matchAll(BETWEEN_QUOTES)]));
}

/** Whether a list joined by words and commas could be split differently, or runs on into a remark. */
function isUnclear(mask: string, parts: string[]): boolean {
  if (/\|| \/|\/ /.test(mask)) return false;
  // Short capitals around a slash are one name, such as AC/DC.
  const hasSlash = parts.some((part) => /\p{L}\/\p{L}/u.test(masked(part).replace(/\b[A-Z]{1,2}\/[A-Z]{2}\b/, "")));
  const runsOn = / (?:or|vs?\.?) (?!more|less|fewer).*\D(?:,|(?<=\p{Ll}{3})[.!]) (?!or )/u.test(mask);
  return hasSlash || runsOn || (/, [^,]* (?:and|&) [^,]*$/i.test(mask) && !/ or /i.test(mask));
}

export function readOptions(typed: string): string[] {
  const text = typed
    .replace(/^\((.*)\)$|^\[(.*)\]$/, "$1$2")
    .replace(/^options?: ?/i, "")
    // A full stop ends the sentence, unless it ends an abbreviation.
    .replace(/(?<![.]\p{L}?|\b(?:jr|sr|inc|st|etc))\.$/iu, "");
  if (/^y ?\/ ?n$/i.test(text)) return ["Yes", "No"];
  const line = OVER_UNDER.exec(text);
  if (line?.index === 0 && /^(?: \p{L}+){0,2}$/u.test(line[2] ?? ""))
    return ["Over", "Under"].map((side) => `${side} ${line[1]}${line[2]}`);
  const parts = splitOptions(text);
  if (parts.length < 2 || /^o\/u\b/i.test(text)) {
    throw new ParseError(
      `${cite(text)} is not a stake, a deadline or a list of options. Write them like: A / B $5 by friday`,
    );
  }
  if (isUnclear(masked(text), parts))
    throw new ParseError(`${cite(text)} can be split in two ways. Put | between the options.`);
  const stray = /^yes$/i.test(parts[0] ?? "") && /^no (\d.*)$/i.exec(parts.at(-1) ?? "")?.[1];
  if (stray) throw new ParseError(`If ${cite(stray)} is the stake, write it with a $.`);
  return parts.map(unquoted);
}
