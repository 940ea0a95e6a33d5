import type { GuessRow } from "../../../api/contract/describe-picks.ts";
import { standingResult } from "../../../api/contract/describe-rows.ts";
import { DAY_MS } from "../../../api/contract/durations.ts";
import type { BetTerms } from "../../../api/contract/kinds/kind.ts";
import { scoreOf } from "../../../api/contract/kinds/kinds.ts";
import { number } from "../../../api/contract/kinds/number.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import type { DrawingProps, Guess } from "./guess-kind.ts";
import { calendarWeeks, numberScale, scoreAxis, stackLevels } from "./layout.ts";

// What each drawing shows and says. The card draws it in HTML, and the link picture as a PNG.

export type GuessState = "winner" | "picked" | undefined;

/** How a drawing or the list marks the place of these guesses. */
export const stateOf = (guesses: GuessRow[]): GuessState =>
  guesses.some(({ isWinner }) => isWinner) ? "winner" : guesses.some(({ isPicked }) => isPicked) ? "picked" : undefined;

export const playersOf = (guesses: GuessRow[]): number => guesses.reduce((sum, { count }) => sum + count, 0);

/** The winners, the viewer's guess, and then the nearest or the most made. */
export function mostTellingFirst(bet: Bet, guesses: GuessRow[]): GuessRow[] {
  const result = standingResult(bet);
  const nearness = ({ pick }: GuessRow): number =>
    result === null ? 0 : (scoreOf(bet, pick, result) ?? -Number.MAX_VALUE);
  return guesses.toSorted(
    (one, other) =>
      Number(other.isWinner) - Number(one.isWinner) ||
      Number(other.isPicked) - Number(one.isPicked) ||
      nearness(other) - nearness(one) ||
      other.count - one.count,
  );
}

export const wordNoGuesses = ({ status }: Bet): string => (status === "active" ? "No guesses yet." : "Nobody guessed.");

export const wordTokenCount = (count: number): string => (count < 1000 ? `${count}` : `${Math.floor(count / 1000)}k`);

/** Owns up to the guesses for which a drawing has no room. */
const wordLeftOut = (guesses: GuessRow[], where: string): string | undefined =>
  guesses.length > 0 ? `${counted(playersOf(guesses), "guess", "guesses")} ${where}` : undefined;

const MOST_PINS = 20;
/** A pin's width, in percent of the line on a small phone. */
const PIN_WIDTH = 11;
const BARS = 21;

function wordTick(tick: number): string {
  if (Math.abs(tick) < 10_000 || tick % 100 !== 0) return number.wordPick({}, tick);
  return tick.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 15 }).replace("-", "−");
}

/** A long unit is written once, under the line, and not beside every number. */
const hasLongUnit = ({ unit = "" }: BetTerms): boolean => unit.length > 5;

export const briefNumber = (pick: number, terms: BetTerms): string =>
  number.wordPick(hasLongUnit(terms) ? {} : terms, pick);

/** Each `at` is in percent of the line. */
export interface NumberLinePlan {
  mark: { at: number; text: string } | undefined;
  /** Empty for a crowd, which gets `bars`: one for each stretch of the line, with its height in percent. */
  pins: { at: number; level: number; guess: Guess<number> }[];
  bars: { bar: number; height: number; state: GuessState }[];
  ticks: { at: number; text: string }[];
  breaks: number[];
  unit: string | undefined;
}

export function planNumberLine({ terms, guesses, result, compact }: DrawingProps<number>): NumberLinePlan {
  const picks = guesses.map(({ pick }) => pick);
  const winners = guesses.filter(({ isWinner }) => isWinner).map(({ pick }) => pick);
  const { place, ticks, breaks } = numberScale(picks, result === null ? [] : [result, ...winners]);
  const levels = picks.length <= MOST_PINS ? stackLevels(picks.map(place), PIN_WIDTH) : undefined;
  const hasPins = levels?.every((level) => level < (compact ? 3 : 5));
  const stretches = Array.from({ length: hasPins ? 0 : BARS }, (_, bar) =>
    guesses.filter(({ pick }) => Math.round((place(pick) / 100) * (BARS - 1)) === bar),
  );
  const tallest = Math.max(...stretches.map(playersOf));
  const hasLongTicks = ticks.map(wordTick).join("").length > 24;
  return {
    mark: result === null ? undefined : { at: place(result), text: briefNumber(result, terms) },
    pins: hasPins ? guesses.map((guess, each) => ({ at: place(guess.pick), level: levels?.[each] ?? 0, guess })) : [],
    bars: stretches.map((inside, bar) => ({
      bar,
      height: Math.ceil((playersOf(inside) / tallest) * 20) * 5,
      state: stateOf(inside),
    })),
    ticks: ticks
      .filter((_, each) => !hasLongTicks || each === 0 || each === ticks.length - 1)
      .map((tick) => ({ at: place(tick), text: wordTick(tick) })),
    breaks,
    unit: hasLongUnit(terms) ? terms.unit : undefined,
  };
}

/** A day of a calendar, or a score on a grid. */
export interface Cell {
  id: string;
  label?: string;
  guess: GuessRow | undefined;
  isResult: boolean;
}

export const WEEKDAYS: string[] = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export interface CalendarPlan {
  /** Weeks that follow each other share a heading. */
  runs: { first: string; heading: string; days: Cell[] }[];
  leftOut: string | undefined;
}

export function planCalendar({ guesses, result }: DrawingProps<string>, mostWeeks: number): CalendarPlan {
  const months = new Intl.DateTimeFormat("en-US", { month: "long", year: "numeric", timeZone: "UTC" });
  const byDay = new Map(guesses.map((guess) => [guess.pick, guess]));
  const runs: string[][] = [];
  for (const week of calendarWeeks([...(result ? [result] : []), ...byDay.keys()], mostWeeks)) {
    const run = runs.at(-1);
    if (run && daysBetween(run.at(-1) ?? "", week[0] ?? "") === 1) run.push(...week);
    else runs.push(week);
  }
  const drawn = new Set(runs.flat());
  return {
    runs: runs.map((days) => ({
      first: days[0] ?? "",
      heading: months.formatRange(new Date(days[0] ?? ""), new Date(days.at(-1) ?? "")),
      days: days.map((day) => ({
        id: day,
        label: `${Number(day.slice(-2))}`,
        guess: byDay.get(day),
        isResult: day === result,
      })),
    })),
    leftOut: wordLeftOut(
      guesses.filter(({ pick }) => !drawn.has(pick)),
      "in other weeks",
    ),
  };
}

export const briefScore = (score: number[]): string => score.join("–");

export interface ScoreGridPlan {
  /** A column for each score of the second side, and a row for each of the first's. */
  columns: number[];
  rows: { row: number; cells: Cell[] }[];
  leftOut: string | undefined;
}

export function planScoreGrid({ guesses, result }: DrawingProps<number[]>, mostRows: number): ScoreGridPlan {
  const byScore = new Map(guesses.map((guess) => [briefScore(guess.pick), guess]));
  const scores = [...(result ? [result] : []), ...guesses.map(({ pick }) => pick)];
  const scoresOf = (side: number): number[] => scores.map((score) => score[side] ?? 0);
  const [rows, columns] = [scoreAxis(scoresOf(0), mostRows), scoreAxis(scoresOf(1), 6)];
  const cell = (id: string): Cell => ({ id, guess: byScore.get(id), isResult: id === briefScore(result ?? []) });
  return {
    columns,
    rows: rows.map((row) => ({ row, cells: columns.map((column) => cell(briefScore([row, column]))) })),
    leftOut: wordLeftOut(
      guesses.filter(({ pick: [first = 0, second = 0] }) => !rows.includes(first) || !columns.includes(second)),
      "off this grid",
    ),
  };
}
