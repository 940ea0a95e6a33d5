import { cite, ParseError } from "./errors.ts";

/** Hours from 24 up are the small hours that end a day, as in “friday midnight”. */
interface TimeOfDay {
  hour: number;
  minute: number;
}

export const END_OF_DAY: TimeOfDay = { hour: 23, minute: 59 };

const PART_OF_DAY = /\b(?:in the |this |at )?(morning|afternoon|evening|night)\b/;
const NAMED = /\b(?:12 ?)?(noon|midday|midnight)\b/;
/** Clock formats, likeliest first. Each captures the hour, the minutes, and am, pm or h. */
const CLOCKS = [
  /(?<![\w/.:-])(\d{1,2})(?:[:.]?(\d\d))?(?::00)? ?([ap])(?:\.?m\b\.?|\b)/,
  /(?<![\w/.:-])(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)?(h)?(?![\w:])/,
  /(?<![\w/.:-])(\d{1,2})(?=h)h(\d\d)?\b(?<=(h)\d*)/,
  /(?<![\w/.:-])([01]?\d|2[0-3])\.(00|1[3-9]|[2-5]\d)(h)?(?![\w./])/,
  /(?<![\w/.:-])(\d{1,2}) ?o['’]?clock\b/,
  /(?<=^|\bat |(?:day|morrow|night|morning|afternoon|evening) )(\d{1,2})(?= *$| (?:today|tomorrow|in the|this|at night))/,
];

function hourOf([words, digits = "", minutes, mark]: RegExpExecArray, part: string | undefined, text: string): number {
  const hour = Number(digits);
  const isHalfDay = mark === "a" || mark === "p";
  if (Number(minutes) > 59 || hour > (Number(minutes) ? 23 : 24) || (mark === "a" && hour > 12)) {
    throw new ParseError(`${cite(words)} is not a time of day.`);
  }
  if (hour > 12) return hour;
  if (part === "night" && mark !== "p" && hour % 12 < 6) return 24 + (hour % 12);
  if (isHalfDay) return (hour % 12) + (mark === "p" ? 12 : 0);
  if (part) return part === "morning" ? hour : (hour % 12) + 12;
  // Those who write dates in digits, or with a year, write the 24-hour clock.
  const isFormal = digits.length === 2 && /\d{4}|\d\/\d/.test(text);
  if (mark === "h" || digits.startsWith("0") || (minutes && (hour === 12 || isFormal))) return hour;
  throw new ParseError(`${cite(words)} could be morning or evening. Add am or pm.`);
}

/**
 * Takes the time of day out of lower-case words. `read` may refuse, and is left to the caller so that
 * words which are no time at all are not blamed for a missing “pm”.
 */
export function takeTimeOfDay(words: string): { rest: string; read?: () => TimeOfDay } {
  const text = words.replace(/\btonight\b/, "today night").replace(/\bthis (?=morn|aftern|even)/, "today ");
  const part = PART_OF_DAY.exec(text)?.[1];
  const without = (pattern: RegExp): string => text.replace(pattern, " ").replace(PART_OF_DAY, " ");

  const named = NAMED.exec(text)?.[1];
  if (named) return { rest: without(NAMED), read: () => ({ hour: named === "midnight" ? 24 : 12, minute: 0 }) };
  for (const pattern of CLOCKS) {
    const clock = pattern.exec(text);
    if (clock) {
      return {
        rest: without(pattern),
        read: () => ({ hour: hourOf(clock, part, text), minute: Number(clock[2] ?? 0) }),
      };
    }
  }
  if (part === "morning" || part === "afternoon") {
    return { rest: without(PART_OF_DAY), read: () => ({ hour: part === "morning" ? 12 : 18, minute: 0 }) };
  }
  const late = part ? PART_OF_DAY : /\beod\b|\bend of (?:the )?day\b/;
  return late.test(text) ? { rest: without(late), read: () => END_OF_DAY } : { rest: text };
}
