import fc from "fast-check";
import { expect, test } from "vitest";
import { periodOf } from "./period.ts";

const iso = (ms) => new Date(ms).toISOString().slice(0, 16);

test.each([
  ["a day of 23 hours", "America/New_York", "2024-03-10", "2024-03-10T05:00", "2024-03-11T04:00"],
  ["a day of 25 hours", "Europe/London", "2024-10-27", "2024-10-26T23:00", "2024-10-28T00:00"],
  ["a day with no midnight", "America/Santiago", "2024-09-08", "2024-09-08T04:00", "2024-09-09T03:00"],
  ["a day with two midnights", "America/Havana", "2024-11-03", "2024-11-03T04:00", "2024-11-04T05:00"],
  ["a change of half an hour", "Australia/Lord_Howe", "2024-10-06", "2024-10-05T13:30", "2024-10-06T13:00"],
  ["a zone in lower case", "pacific/kiritimati", "2024-02-29", "2024-02-28T10:00", "2024-02-29T10:00"],
])("%s", (_, zone, day, start, end) => {
  const { startMs, endMs } = periodOf({ period: "month", from: day, to: day }, zone, new Date());
  expect([iso(startMs), iso(endMs)]).toEqual([start, end]);
});

test("in any zone, this month is exactly the moments at which its calendars show this month", () => {
  const moments = fc.date({ min: new Date("2020-01-01"), max: new Date("2035-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(fc.constantFrom(...Intl.supportedValuesOf("timeZone")), moments, (timeZone, now) => {
      const { format } = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "numeric" });
      const { startMs, endMs } = periodOf({ period: "month" }, timeZone, now);
      const inMonth = [startMs - 1, startMs, endMs - 1, endMs].map((ms) => format(ms) === format(now));
      expect(inMonth).toEqual([false, true, true, false]);
    }),
    { seed: 2027, numRuns: 300 },
  );
});
