import { DAY_MS } from "../../durations.ts";
import { date } from "../date.ts";
import type { PickReading } from "../kind.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const DAYS_FROM_TODAY = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);
/** How far a date without a year may lie on the unexpected side of today. */
const LEEWAY_MS = 30 * DAY_MS;

export interface DateContext {
  /** The person's own date, such as "2027-03-04". */
  today: string;
  /** Where a date without a year is looked for: ahead for a guess, behind for a result. */
  expect: "ahead" | "behind";
}

type Parts = [day: number, month: number, year?: number];

const pad = (part: number): string => String(part).padStart(2, "0");

function partsOf(text: string): Parts | "ambiguous" | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = text
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the|on|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b/g, " ")
    .match(/\p{L}+/gu);
  const [first = 0, second, third] = numbers;
  if (words) {
    const [word] = words;
    const month = MONTHS.findIndex((name) => word.length >= 3 && name.startsWith(word)) + 1;
    if (month === 0 || words.length > 1 || numbers.length === 0 || numbers.length > 2) return undefined;
    return first > 999 ? (second ? [second, month, first] : undefined) : [first, month, second];
  }
  if (second === undefined || numbers.length > 3) return undefined;
  if (first > 999) return third === undefined ? undefined : [third, second, first];
  // Wherever dates are written with dots, the day comes first.
  if (first > 12 || first === second || (text.includes(".") && second <= 12)) return [first, second, third];
  return second > 12 ? [second, first, third] : "ambiguous";
}

function yearOf([day, month, year]: Parts, { today, expect }: DateContext): number {
  if (year !== undefined) return year < 100 ? 2000 + year : year;
  const thisYear = Number(today.slice(0, 4));
  const ahead = (each: number): number => Date.UTC(each, month - 1, day) - Date.parse(today);
  const years = [thisYear - 1, thisYear, thisYear + 1];
  const found =
    expect === "ahead"
      ? years.find((each) => ahead(each) >= -LEEWAY_MS)
      : years.findLast((each) => ahead(each) <= LEEWAY_MS);
  return found ?? thisYear;
}

/** Reads a day as people type it: `2027-03-04`, `4 March`, `Mar 4th, 2027`, `4.3.27`, `tomorrow`. */
export function readDate(typed: string, context: DateContext): PickReading<string> {
  const refuse = (error: string): PickReading<string> => ({ ok: false, error });
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (text === "") return refuse("Enter a date.");
  const days = DAYS_FROM_TODAY.get(text);
  if (days !== undefined) {
    return { ok: true, pick: new Date(Date.parse(context.today) + days * DAY_MS).toISOString().slice(0, 10) };
  }
  const shown = `“${typed.trim().slice(0, 30)}”`;
  const parts = partsOf(text);
  if (parts === "ambiguous") return refuse(`${shown} can be read two ways. Write the month's name, like 4 March.`);
  const pick = parts && `${yearOf(parts, context)}-${pad(parts[1])}-${pad(parts[0])}`;
  if (!pick || !/^\d{4}-\d\d-\d\d$/.test(pick)) return refuse(`${shown} is not a date. Write it like 4 March 2027.`);
  const problem = date.pickProblem({}, pick);
  return problem ? refuse(problem) : { ok: true, pick };
}
