import type { KindName } from "../vocabulary.ts";
import { choice, list } from "./choice.ts";
import { date } from "./date.ts";
import type { BetPick, BetResult, BetTerms, Kind } from "./kind.ts";
import { number } from "./number.ts";
import { pool } from "./pool.ts";
import { score } from "./score.ts";

const kinds: Record<KindName, Kind<BetPick, BetResult>> = { choice, list, number, date, score, pool };

/** As much of a bet, stored or on the wire, as says what it asks. */
export interface Asked {
  kind: KindName;
  terms: BetTerms;
}

/** Give its functions only the terms, picks and results of the same bet. */
export const kindOf = ({ kind }: { kind: KindName }): Kind<BetPick, BetResult> => kinds[kind];

export const pickProblem = (bet: Asked, pick: BetPick): string | undefined => kindOf(bet).pickProblem(bet.terms, pick);

export const resultProblem = (bet: Asked, result: BetResult): string | undefined =>
  (kindOf(bet).resultProblem ?? kindOf(bet).pickProblem)(bet.terms, result);

export const tidyResult = (bet: Asked, result: BetResult): BetResult => kindOf(bet).tidyResult?.(result) ?? result;

export const scoreOf = (bet: Asked, pick: BetPick, result: BetResult): number | null =>
  kindOf(bet).score(bet.terms, pick, result);

export const wordPick = (bet: Asked, pick: BetPick): string => kindOf(bet).wordPick(bet.terms, pick);

export const wordResult = (bet: Asked, result: BetResult): string =>
  kindOf(bet).wordResult?.(bet.terms, result) ?? wordPick(bet, result as BetPick);

/** Whether picks are made from a list of options. If not, they are guesses. */
export const hasOptions = (bet: { kind: KindName }): boolean => kindOf(bet).termNames.includes("outcomes");

/** The indexes of the options that a pick or a result names: one, several in a tie, or none. */
export const optionsIn = (bet: { kind: KindName }, answer: BetResult | null): number[] =>
  answer !== null && hasOptions(bet) ? ([answer].flat() as number[]) : [];

/** For the API's fields that hold an option's index: the first of a tie, and -1 where there are no options. */
export const optionIndexOf = (bet: { kind: KindName }, answer: BetResult): number =>
  hasOptions(bet) ? (Array.isArray(answer) ? (answer[0] ?? -1) : Number(answer)) : -1;

/** The same, for a field that is null when there is no pick or result. */
export const optionIndexOrNull = (bet: { kind: KindName }, answer: BetResult | null): number | null =>
  answer === null ? null : optionIndexOf(bet, answer);

/** Picks and results are JSON values, which `===` cannot compare. Null is "nobody won", and undefined is no vote. */
export const isSameResult = (one: BetResult | null | undefined, other: BetResult | null | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
