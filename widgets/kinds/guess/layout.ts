import { DAY_MS } from "../../../api/contract/durations.ts";

// Where the drawings put things. Each takes any number of guesses, and answers with a bounded number of places.

/** A value this many times the middle half's width away from that half would squeeze the rest into a corner. */
const OUTLIER_SPREADS = 5;
/** The part of a number line, in percent, that is kept at an end for the values beyond it. */
const OUTLIER_ROOM = 14;

export interface NumberScale {
  /** From 0 to 100. */
  place(value: number): number;
  /** Round values to label. */
  ticks: number[];
  /** Where the line is broken, because values lie far beyond it. */
  breaks: number[];
}

/** Fits a line to different values, leaving out far outliers but never those in `kept`. */
export function numberScale(values: number[], kept: number[] = []): NumberScale {
  const sorted = values.toSorted((one, other) => one - other);
  const quarter = Math.ceil((sorted.length - 1) / 4);
  const [lower = 0, upper = 0] = [sorted[quarter], sorted.at(-1 - quarter)];
  const reach = upper > lower ? (upper - lower) * OUTLIER_SPREADS : Number.POSITIVE_INFINITY;
  const near = [...sorted.filter((value) => value >= lower - reach && value <= upper + reach), ...kept];
  const [least, most] = [Math.min(...near), Math.max(...near)];
  const margin = least === most ? (Number.isInteger(least) ? 2 : 0.2) : 0;
  const [low, high] = [least - margin, most + margin];
  const start = values.some((value) => value < low) ? OUTLIER_ROOM : 0;
  const end = values.some((value) => value > high) ? 100 - OUTLIER_ROOM : 100;

  const rough = Math.max((high - low) / 5, near.every(Number.isInteger) ? 1 : 0.0001);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
  const first = Math.ceil(low / step - 1e-6);
  const length = Math.floor(high / step + 1e-6) - first + 1;
  const ticks = Array.from({ length }, (_, place) => Number(((first + place) * step).toFixed(4)) + 0);
  return {
    place(value) {
      if (value < low || value > high) return value < low ? 0 : 100;
      return Math.round((start + ((value - low) / (high - low)) * (end - start)) * 10) / 10;
    },
    ticks: ticks.length > 1 ? ticks : [low, high],
    breaks: [...(start > 0 ? [start / 2] : []), ...(end < 100 ? [(end + 100) / 2] : [])],
  };
}

/** For each place in turn, the lowest level at which it is at least `width` from those before it. */
export function stackLevels(places: number[], width: number): number[] {
  const levels: number[][] = [];
  return places.map((place) => {
    const free = levels.findIndex((taken) => taken.every((other) => Math.abs(other - place) >= width));
    const level = free < 0 ? levels.length : free;
    levels[level] = [...(levels[level] ?? []), place];
    return level;
  });
}

/** The first `most` different values, in rising order. */
const firstDifferent = (values: number[], most: number): number[] =>
  [...new Set(values)].slice(0, most).sort((one, other) => one - other);

/** The weeks, from Sunday to Saturday, that hold the first of these days. Weeks without one are left out. */
export function calendarWeeks(days: string[], most: number): string[][] {
  const sundays = days.map((day) => Date.parse(day) - new Date(day).getUTCDay() * DAY_MS);
  return firstDifferent(sundays, most).map((sunday) =>
    Array.from({ length: 7 }, (_, place) => new Date(sunday + place * DAY_MS).toISOString().replace(/T.*/, "")),
  );
}

/** One side's scores along a grid: every score from 0 if they are low, or else the first `most` that were named. */
export function scoreAxis(scores: number[], most: number): number[] {
  const highest = Math.max(...scores, 2);
  return highest < most ? Array.from({ length: highest + 1 }, (_, score) => score) : firstDifferent(scores, most);
}
