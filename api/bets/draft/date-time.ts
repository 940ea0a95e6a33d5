import { DateTime } from "luxon";
import { DISCORD_TIME } from "../../contract/chat-markup.ts";
import { readDay } from "./day.ts";
import { readDuration } from "./duration.ts";
import { cite, NotATimeError, ParseError } from "./errors.ts";
import { END_OF_DAY, takeTimeOfDay } from "./time-of-day.ts";
import { resolveLocalTime, takeZone } from "./time-zone.ts";

/** The time zone and the time in which the text was typed, which relative dates are read against. */
export interface ParseContext {
  timeZone: string;
  now: Date;
}

export const MAX_TIME_LENGTH = 120;
/** The words that announce a deadline. */
export const DEADLINE_WORDS =
  "(?:(?:betting |bets? )?(?:clos(?:es?|ing)|ends|ending|expires|deadline(?: is)?|due):?(?: by)?|by|untill?|['’]?till?|before|b4)";
const ANNOUNCED = new RegExp(`^${DEADLINE_WORDS} `);

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();
const asDate = ({ year, month, day }: DateTime): DateTime => DateTime.utc(year, month, day);

/** Reads words that are a time and nothing else. A word left over is a refusal, so that none is dropped. */
export function readDateTime(typed: string, { timeZone, now }: ParseContext): Date {
  const notATime = new NotATimeError(
    `${cite(typed)} cannot be read as a deadline. Write it like “friday 6pm”, “March 4” or “in 2 hours”.`,
  );
  if (typed.length > MAX_TIME_LENGTH) throw notATime;
  const text = tidy(
    typed
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(\d),(?=\d+ ?(?:h|day|week))/, "$1.")
      .replace(/[,()]|[.!]$/g, " ")
      .replace(/@/g, " at ")
      .replace(/\b(?:tomm?orr?ow?|tmrw?|tmw|tomo[zw]?|2morr?ow?|2moz)\b/, "tomorrow")
      .replace(/\b(?:tonite|2nite|2night)\b/, "tonight")
      .replace(/\b(tue|wed|thur)s\b/, "$1")
      .replace(/(\d) ?uhr\b/, "$1h")
      .replace(/(?<=\d)t(?=\d)/, " "),
  ).replace(ANNOUNCED, "");
  const [stamp] = text.matchAll(DISCORD_TIME);
  if (stamp?.[0] === text.replace(/^(?:at|on|in) /, "")) return new Date(Number(stamp[1]) * 1000);
  const { rest, ...named } = takeZone(text, timeZone);
  const words = tidy(rest);
  const start = DateTime.fromJSDate(now, { zone: named.zone });

  if (/^(?:\d|1[0-2])h$/.test(words)) {
    throw new ParseError(`${cite(words)} could be a time of day or a wait. Write “in ${words}”, or add am or pm.`);
  }
  const span = /^(?:1?\d|2[0-3])h(?:\d\d)?$/.test(words) ? undefined : readDuration(words);
  if (span) {
    const end = start.plus(span).startOf("second");
    if (!end.isValid) throw notATime;
    return end.toJSDate();
  }

  if (/\b(?:at|on|the|by)$/.test(words)) throw notATime;
  const time = takeTimeOfDay(words.replace(/ by (?=\d|noon|midnight)/, " at "));
  const dayWords = tidy(time.rest.replace(/\b(?:at|on|the|sharp)\b| - /g, " "));
  const today = asDate(start);
  const daysAhead = readDuration(dayWords);
  let days: DateTime[] | undefined;
  if (dayWords === "") days = time.read && [-1, 0, 1].map((ahead) => today.plus({ days: ahead }));
  else if (!daysAhead) days = readDay(dayWords, today);
  else if (!(daysAhead.hours || daysAhead.minutes || daysAhead.seconds)) days = [today.plus(daysAhead)];
  if (!days?.[0]?.isValid) throw notATime;

  const { hour, minute } = time.read?.() ?? END_OF_DAY;
  const walls = days.map((day) => asDate(day).plus({ hours: hour, minutes: minute }));
  const placed = (wall: DateTime): DateTime => DateTime.fromObject(wall.toObject(), { zone: named.zone });
  const toCome = walls.find((wall) =>
    placed(wall)
      .getPossibleOffsets()
      .some((moment) => moment > start),
  );
  const wall = toCome ?? walls[0] ?? today;
  // The end of a day is its last minute, even where the clocks go back at midnight.
  if (!time.read && !named.season) return placed(wall).endOf("day").startOf("minute").toJSDate();
  return resolveLocalTime(placed(wall), wall, named).toJSDate();
}
