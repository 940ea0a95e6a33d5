import { casual as chrono } from "chrono-node/en";
import { DateTime } from "luxon";
import { cite, ParseError } from "./errors.ts";

type DateParts = Partial<Record<"year" | "month" | "day" | "weekday", number>>;

/**
 * Chrono does its arithmetic in the server's zone, so it is asked only what the words say, never when that is.
 * The year is a leap year, in which February 29 can be read.
 */
const REFERENCE = new Date("2028-02-15T12:00:00Z");
const NAMES_A_DAY =
  /^(?!.*\b(?:last|past|ago|before|after|from|next|this|now)\b).*\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/;
const YEARS_TO_A_LEAP_DAY = 9;

const holidays = [
  [/^(?:christmas|xmas) eve$/, "dec 24"],
  [/^(?:christmas|xmas)(?: day)?$/, "dec 25"],
  [/^(?:new year['’]?s eve|nye)$/, "dec 31"],
  [/^new year['’]?s day$/, "jan 1"],
  [/^halloween$/, "oct 31"],
] as const;

function readDateWords(text: string): DateParts | undefined {
  const [result] = NAMES_A_DAY.test(text) ? chrono.parse(text, REFERENCE) : [];
  if (result?.text.length !== text.length || result.end || result.start.isCertain("hour")) return undefined;
  const known = (part: keyof DateParts): number | undefined =>
    result.start.isCertain(part) ? (result.start.get(part) ?? undefined) : undefined;
  const weekday = known("weekday");
  return { year: known("year"), month: known("month"), day: known("day"), weekday: weekday === 0 ? 7 : weekday };
}

function readNumericDate(text: string): DateParts | undefined {
  const iso = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/.exec(text);
  if (iso) return { year: Number(iso[1]), month: Number(iso[3]), day: Number(iso[4]) };
  const match = /^(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d)|\.)?$/.exec(text);
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[3])];
  const year = match[4] ? Number(match[4].padStart(4, "20")) : undefined;
  if (first === second || first > 12) return { year, month: second, day: first };
  if (second > 12 || first * second === 0) return { year, month: first, day: second };
  const name = (month: number, day: number): string =>
    DateTime.utc(2028, month, day, { locale: "en-US" }).toFormat("MMMM d");
  throw new ParseError(
    `${cite(text)} could be ${name(first, second)} or ${name(second, first)}. Write the month's name.`,
  );
}

function candidateDates(text: string, { year, month, day }: DateParts, today: DateTime): DateTime[] {
  if (month === undefined || day === undefined)
    throw new ParseError(`${cite(text)} is more than one day. Name the day.`);
  const years = year === undefined ? Array.from({ length: YEARS_TO_A_LEAP_DAY }, (_, n) => today.year + n) : [year];
  const days = years.map((one) => DateTime.utc(one, month, day)).filter((one) => one.isValid);
  if (days.length === 0) throw new ParseError(`${cite(text)} is not a date in the calendar.`);
  return days;
}

function endOfPeriod(text: string, today: DateTime): DateTime[] | undefined {
  const short = { w: "week", m: "month", y: "year" }[/^eo([wmy])$/.exec(text)?.[1] ?? ""];
  const period =
    short ?? /^end (?:of )?(?:this )?(.+)$/.exec(text)?.[1] ?? /^(?:this )?((?:next )?week)end$/.exec(text)?.[1];
  if (!period) return undefined;
  const unit = (["week", "month", "quarter", "year"] as const).find((one) => period.replace(/^next /, "") === one);
  if (unit) return [today.plus({ [unit]: period === unit ? 0 : 1 }).endOf(unit)];
  const known = /^\d{4}$/.test(period) ? { year: Number(period), month: 12 } : readDateWords(period);
  if (!known?.month || known.day) return readDay(period, today);
  return candidateDates(text, { ...known, day: 1 }, today).map((first) => first.endOf("month"));
}

function onWeekday(text: string, today: DateTime): DateTime[] | undefined {
  const [, before, name = "", after] =
    /^(this coming |this |coming |next week |next )?([a-z]+)\.?( (?:next|this) week)?$/.exec(text) ?? [];
  const weekday = readDateWords(name)?.weekday;
  if (!weekday) return undefined;
  const thisWeek = today.plus({ days: weekday - today.weekday });
  const nextWeek = thisWeek.plus({ weeks: 1 });
  if (`${before}${after}`.includes("next")) return [nextWeek];
  return after ? [thisWeek] : [thisWeek, nextWeek];
}

/** The days that lower-case words could name, earliest first, as dates in UTC. The first still to come is meant. */
export function readDay(text: string, today: DateTime): DateTime[] | undefined {
  const ahead = [/^yesterday$/, /^today$/, /^tomorrow$/, /^day after tomorrow$/].findIndex((words) => words.test(text));
  if (ahead >= 0) return [today.plus({ days: ahead - 1 })];
  if (/^(?:next|this) (?:week|month|year)$/.test(text)) return candidateDates(text, {}, today);

  const ordinal = Number(/^([12]?\d|3[01])(?:st|nd|rd|th)$/.exec(text)?.[1]);
  if (ordinal) {
    const months = [0, 1, 2].map((months) => today.startOf("month").plus({ months }));
    return months.map(({ year, month }) => DateTime.utc(year, month, ordinal)).filter((day) => day.isValid);
  }
  const relative = endOfPeriod(text, today) ?? onWeekday(text, today);
  if (relative) return relative;

  const [, firstWord = "", afterIt = ""] = /^([a-z]+)\.? (.+)$/.exec(text) ?? [];
  const weekday = readDateWords(firstWord)?.weekday;
  if (weekday) {
    const day = /\d/.test(afterIt) ? readDay(afterIt, today) : undefined;
    const meant = day?.find((one) => one >= today) ?? day?.[0];
    if (meant && meant.weekday !== weekday) {
      throw new ParseError(`${cite(text)} names two days: ${meant.setLocale("en-US").toFormat("MMMM d 'is a' cccc")}.`);
    }
    return meant && [meant];
  }
  const known = readNumericDate(text) ?? readDateWords(holidays.find(([name]) => name.test(text))?.[1] ?? text);
  if (!known || known.weekday) return undefined;
  return candidateDates(text, known, today);
}
