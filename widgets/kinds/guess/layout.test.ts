import fc from "fast-check";
import { expect, test } from "vitest";
import { calendarWeeks, numberScale, scoreAxis, stackLevels } from "./layout.ts";

test("a number line spans its guesses, and is labelled with round numbers", () => {
  const { place, ticks, breaks } = numberScale([2.9, 3.4, 3.9]);
  expect([2.9, 3.4, 3.9].map(place)).toEqual([0, 50, 100]);
  expect(ticks).toEqual([3, 3.2, 3.4, 3.6, 3.8]);
  expect(breaks).toEqual([]);
});

test("a lone guess stands in the middle, and whole guesses get whole labels", () => {
  expect(numberScale([7]).place(7)).toBe(50);
  expect(numberScale([-1, 1]).ticks).toEqual([-1, 0, 1]);
});

test("a far outlier is put beyond a break in the line, unless it is the result", () => {
  const guesses = [3, 3.2, 3.4, 4, 9000];
  const { place, breaks } = numberScale(guesses);
  expect([3, 4, 9000].map(place)).toEqual([0, 86, 100]);
  expect(breaks).toEqual([93]);
  expect(numberScale(guesses, [9000]).breaks).toEqual([]);
});

test("any guesses stay on the line and in order, with two to six different labels", () => {
  const limit = 10 ** 15 - 1;
  const anyGuess = fc.oneof(fc.integer({ min: -limit, max: limit }), fc.integer({ min: -50, max: 50 }));
  fc.assert(
    fc.property(fc.uniqueArray(anyGuess, { minLength: 1 }), (whole) => {
      const guesses = whole.map((each) => each / 10_000).sort((one, other) => one - other);
      const { place, ticks } = numberScale(guesses);
      const places = [0, ...guesses.map(place), 100];
      expect(places).toEqual(places.toSorted((one, other) => one - other));
      expect(places).not.toContain(Number.NaN);
      expect(new Set(ticks).size).toBe(ticks.length);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(6);
    }),
    { seed: 7 },
  );
});

test("pins that would overlap are stacked, each as low as it fits", () => {
  expect(stackLevels([50, 55, 80, 52, 64], 10)).toEqual([0, 1, 0, 2, 0]);
});

test("a calendar has the weeks of the first days named, in order, however far apart", () => {
  const weeks = calendarWeeks(["2031-01-01", "2027-03-06", "2027-02-28", "2020-05-05"], 2);
  expect(weeks.map((week) => [week[0], week[6]])).toEqual([
    ["2027-02-28", "2027-03-06"],
    ["2030-12-29", "2031-01-04"],
  ]);
});

test("a grid counts from nil while scores are low, and otherwise has the first scores named", () => {
  expect(scoreAxis([1], 6)).toEqual([0, 1, 2]);
  expect(scoreAxis([4, 1], 6)).toEqual([0, 1, 2, 3, 4]);
  expect(scoreAxis([102, 99, 102, 110, 87], 3)).toEqual([99, 102, 110]);
});
