import fc from "fast-check";
import { DateTime } from "luxon";
import { afterEach, expect, test, vi } from "vitest";
import { readDateTime } from "./date-time.ts";

const NEW_YORK = "America/New_York";
/** A Wednesday, at ten in the morning. */
const WEDNESDAY = "2027-01-13T10:00";

function read(text, at = WEDNESDAY, zone = NEW_YORK) {
  const moment = readDateTime(text, { timeZone: zone, now: DateTime.fromISO(at, { zone }).toJSDate() });
  return DateTime.fromJSDate(moment, { zone }).toFormat("yyyy-MM-dd HH:mm");
}

const readings = [
  ["tonight", "2027-01-13 23:59"],
  ["tonight at 8", "2027-01-13 20:00"],
  ["8 tonight", "2027-01-13 20:00"],
  ["tonight 1am", "2027-01-14 01:00"],
  ["midnight", "2027-01-14 00:00"],
  ["friday midnight", "2027-01-16 00:00"],
  ["EOD", "2027-01-13 23:59"],
  ["end of day friday", "2027-01-15 23:59"],
  ["this evening", "2027-01-13 23:59"],
  ["tomorrow morning", "2027-01-14 12:00"],
  ["tomorrow at 7 in the morning", "2027-01-14 07:00"],
  ["the day after tomorrow", "2027-01-15 23:59"],
  ["6.30pm", "2027-01-13 18:30"],
  ["630pm", "2027-01-13 18:30"],
  ["6 p.m.", "2027-01-13 18:00"],
  ["18h", "2027-01-13 18:00"],
  ["18h30", "2027-01-13 18:30"],
  ["18.30", "2027-01-13 18:30"],
  ["09:30", "2027-01-14 09:30"],
  ["12am", "2027-01-14 00:00"],
  ["12pm", "2027-01-13 12:00"],
  ["wednesday", "2027-01-13 23:59"],
  ["wed 9am", "2027-01-20 09:00"],
  ["6pm on Thurs", "2027-01-14 18:00"],
  ["sunday", "2027-01-17 23:59"],
  ["next friday", "2027-01-22 23:59"],
  ["monday next week @ 5pm", "2027-01-18 17:00"],
  ["this weekend", "2027-01-17 23:59"],
  ["end of the week", "2027-01-17 23:59"],
  ["the end of the month", "2027-01-31 23:59"],
  ["end of next month", "2027-02-28 23:59"],
  ["end of March", "2027-03-31 23:59"],
  ["EOY", "2027-12-31 23:59"],
  ["in 90 minutes", "2027-01-13 11:30"],
  ["in 18h", "2027-01-14 04:00"],
  ["48h", "2027-01-15 10:00"],
  ["in 1h30", "2027-01-13 11:30"],
  ["in half an hour", "2027-01-13 10:30"],
  ["in an hour and a half", "2027-01-13 11:30"],
  ["in two and a half hours", "2027-01-13 12:30"],
  ["in 2 days and 3 hours", "2027-01-15 13:00"],
  ["in 3 days at 6pm", "2027-01-16 18:00"],
  ["a week from now", "2027-01-20 10:00"],
  ["the 20th", "2027-01-20 23:59"],
  ["the 31st", "2027-03-31 23:59", "2027-02-01T10:00"],
  ["Jan 5", "2028-01-05 23:59"],
  ["Jan 13 9am", "2028-01-13 09:00"],
  ["feb 29", "2028-02-29 23:59"],
  ["3rd of March", "2027-03-03 23:59"],
  ["Sept. 5th, 2028 at 10:30", "2028-09-05 10:30"],
  ["Fri, Jan 22, 6pm", "2027-01-22 18:00"],
  ["friday the 15th", "2027-01-15 23:59"],
  ["christmas", "2027-12-25 23:59"],
  ["1/25", "2027-01-25 23:59"],
  ["04/04", "2027-04-04 23:59"],
  ["25.01.27 18:00", "2027-01-25 18:00"],
  ["2027-02-01T14:30:00.000Z", "2027-02-01 09:30"],
  ["2027-02-01T14:30+05:30", "2027-02-01 04:00"],
  ["8pm PT", "2027-01-13 23:00"],
  ["8pm pacific time", "2027-01-13 23:00"],
  ["friday 18:00 CET", "2027-01-15 12:00"],
  ["friday 6pm (UTC+2)", "2027-01-15 11:00"],
  ["friday 6pm london time", "2027-01-15 13:00"],
  ["friday europe/paris", "2027-01-15 17:59"],
  ["8pm IST", "2027-01-13 20:00", WEDNESDAY, "Asia/Kolkata"],
  ["in 1 day", "2027-03-14 12:00", "2027-03-13T12:00"],
  ["in 24 hours", "2027-03-14 13:00", "2027-03-13T12:00"],
  ["March 14 2:30am UTC", "2027-03-13 21:30"],
];

test.each(readings)("“%s” is %s", (text, expected, ...context) => {
  expect(read(text, ...context)).toBe(expected);
});

test.each([
  ["friday at 6", /am or pm/],
  ["tomorrow 6:30", /am or pm/],
  ["2h", /time of day or a wait/],
  ["25:00", /not a time of day/],
  ["03.04.2027", /March 4 or April 3/],
  ["31/02", /not a date/],
  ["29/02/2027", /not a date/],
  ["feb 30", /feb 30/],
  ["March", /Name the day/],
  ["next week", /Name the day/],
  ["friday Jan 21", /is a Thursday/],
  ["March 14 2:30am", /skip/],
  ["Nov 7 1:30am", /twice/],
  ["July 4 8pm EST", /EST is not in use/],
  ["8pm IST", /India/],
  ["8pm Europe/Atlantis", /not a time zone/],
  ["8pm XYZ", /cannot be read/],
  ["friday or saturday", /cannot be read/],
  ["friday 6pm 7pm", /cannot be read/],
  ["last friday", /cannot be read/],
  ["in a few days", /cannot be read/],
  ["in 999999 years", /cannot be read/],
])("“%s” is refused", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("an abbreviation or an offset chooses between the two halves of a repeated hour", () => {
  const context = { timeZone: NEW_YORK, now: new Date("2027-11-01T00:00Z") };
  const hours = ["EDT", "EST", "UTC-4", "UTC-5"].map((zone) =>
    readDateTime(`Nov 7 1:30am ${zone}`, context).getUTCHours(),
  );
  expect(hours).toEqual([5, 6, 5, 6]);
});

afterEach(() => vi.unstubAllEnvs());

test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Santiago"])("a server in %s reads the same", (zone) => {
  vi.stubEnv("TZ", zone);
  expect(new Date(0).getTimezoneOffset()).not.toBe(0);
  for (const [text, expected, ...context] of readings) expect(read(text, ...context)).toBe(expected);
});

test("any moment, written out in any zone, is read back unless the clocks show it twice", () => {
  const formats = ["yyyy-MM-dd HH:mm", "MMMM d, yyyy h:mma", "ccc d MMM yyyy 'at' h.mm a", "h:mm a MMM d yyyy z"];
  const now = new Date("2027-01-01T00:00Z");
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3_000_000 }),
      fc.constantFrom(...Intl.supportedValuesOf("timeZone").filter((zone) => !zone.startsWith("Arctic"))),
      fc.constantFrom(...formats),
      (minutes, timeZone, format) => {
        const moment = DateTime.fromJSDate(now, { zone: timeZone }).plus({ minutes }).setLocale("en-US");
        const reading = () => readDateTime(moment.toFormat(format), { timeZone, now });
        if (moment.getPossibleOffsets().length > 1) expect(reading).toThrow(/twice/);
        else expect(reading()).toEqual(moment.toJSDate());
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});
