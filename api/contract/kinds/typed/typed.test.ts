import fc from "fast-check";
import { expect, test } from "vitest";
import { wordPick } from "../kinds.ts";
import { readDate } from "./read-date.ts";
import { readNumber } from "./read-number.ts";
import { readScore } from "./read-score.ts";

const outcome = (reading) => (reading.ok ? reading.pick : reading.error);
const ahead = { today: "2026-12-25", expect: "ahead" } as const;
const sides = ["Lions", "49ers"];

test.each([
  ["3,4", "kg", 3.4],
  ["1,250", "kg", 1250],
  ["1.250", "kg", 1.25],
  ["0,125", "kg", 0.125],
  ["1.250,5", "kg", 1250.5],
  ["1 250 000", "", 1_250_000],
  ["1,25,000", "", 125_000],
  [" 3.4 KG ", "kg", 3.4],
  ["3.4kilos", "kg", 3.4],
  ["7 lbs.", "lb", 7],
  ["−2°", "°C", -2],
  ["-$1.50", "$", -1.5],
  ["15 dollars", "$", 15],
  [".5", "", 0.5],
  ["-0", "", 0],
  ["１２", "", 12],
  ["3 goals", "", 3],
  ["1.1k", "", 1100],
  ["2 million views", "views", 2_000_000],
  ["12 m²", "m²", 12],
  ["300 K", "K", 300],
  ["7 lb", "kg", "This bet is in kg, not lb."],
  ["€5", "$", "This bet is in $, not €."],
  ["3.14159", "", "A number can have at most 4 decimals."],
  ["100,000,000,000", "", "That number is too large: it must be under 100 billion, either way."],
  ["7 lb 4 oz", "lb", "“7 lb 4 oz” is not one number. Write it like 12 or 3.4, in lb."],
  ["3-4", "", "“3-4” is not one number. Write it like 12 or 3.4."],
  ["lots", "", "“lots” is not one number. Write it like 12 or 3.4."],
  [" ", "", "Enter a number."],
])("the number %j in %j reads as %j", (typed, unit, expected) => {
  expect(outcome(readNumber({ unit }, typed))).toEqual(expected);
});

test.each([
  ["2027-03-04", "2027-03-04"],
  ["2027/3/4", "2027-03-04"],
  ["4 March", "2027-03-04"],
  ["Thursday the 4th of March, 2027", "2027-03-04"],
  ["Sept 1st", "2027-09-01"],
  ["20 dec", "2026-12-20"],
  ["4.3.27", "2027-03-04"],
  ["13/4/2027", "2027-04-13"],
  ["4/13", "2027-04-13"],
  ["Tomorrow", "2026-12-26"],
  ["29 Feb 2028", "2028-02-29"],
  ["30 February", "February 2027 has 28 days, so there is no day 30."],
  ["3/4/2027", "“3/4/2027” can be read two ways. Write the month's name, like 4 March."],
  ["14/14/2027", "There is no month 14."],
  ["March 2027", "“March 2027” is not a date. Write it like 4 March 2027."],
  ["soon", "“soon” is not a date. Write it like 4 March 2027."],
])("the date %j reads as %j", (typed, expected) => {
  expect(outcome(readDate(typed, ahead))).toEqual(expected);
});

test("a result's date without a year is looked for in the past", () => {
  expect(outcome(readDate("4 March", { ...ahead, expect: "behind" }))).toBe("2026-03-04");
});

test.each([
  ["2-1", [2, 1]],
  ["2:1", [2, 1]],
  ["0 – 3", [0, 3]],
  ["2 to 1", [2, 1]],
  ["21 7", [21, 7]],
  ["49ers 2, Lions 1", [1, 2]],
  ["49ers 2-1", [1, 2]],
  ["2-1 to 49ers", [1, 2]],
  ["1-2 lions", [2, 1]],
  ["1000-1", "Each side's score must be a whole number from 0 to 999."],
  ["2.5-1", "“2.5-1” is not a score. Write it like 2-1, with Lions first."],
  ["21", "“21” is not a score. Write it like 2-1, with Lions first."],
])("the score %j reads as %j", (typed, expected) => {
  expect(outcome(readScore({ sides }, typed))).toEqual(expected);
});

test("a pick that is shown back reads as itself", () => {
  const tenThousandths = fc.bigInt({ min: 1n - 10n ** 15n, max: 10n ** 15n - 1n });
  const day = fc.date({ min: new Date("1900-01-01"), max: new Date("2200-01-01"), noInvalidDate: true });
  const goals = fc.integer({ min: 0, max: 999 });
  const picks = fc.tuple(tenThousandths, fc.constantFrom("", "kg", "$", "%"), day, fc.tuple(goals, goals));
  fc.assert(
    fc.property(picks, ([units, unit, time, score]) => {
      const [guess, date] = [Number(`${units}e-4`), time.toISOString().slice(0, 10)];
      expect(outcome(readNumber({ unit }, wordPick({ kind: "number", terms: { unit } }, guess)))).toBe(guess);
      expect(outcome(readDate(wordPick({ kind: "date", terms: {} }, date), ahead))).toBe(date);
      expect(outcome(readScore({ sides }, wordPick({ kind: "score", terms: { sides } }, score)))).toEqual(score);
    }),
    { seed: 1, numRuns: 300 },
  );
});
