import type { BetPick, BetResult, BetTerms } from "../contract/kinds/kind.ts";
import {
  type Asked,
  hasOptions,
  isSameResult,
  kindOf,
  pickProblem,
  resultProblem,
  tidyResult,
} from "../contract/kinds/kinds.ts";
import type { KindName } from "../contract/vocabulary.ts";
import { conflict, forbidden, invalid, notFound, type Refusal } from "../platform/errors.ts";
import { isUnruled, rulerOf } from "./lifecycle/status-and-times.ts";
import type { BetRow } from "./tables.ts";

/** One answer for a bet that is missing and one that the caller may not read, so that it does not reveal a block. */
export const noSuchBet = (): Refusal =>
  notFound("There is no such bet, or it is not open to you. Check that the link is complete.");

export const bettingClosed = (): Refusal => conflict("bet_closed", "Betting on this has closed.");

export const barredFromPicking = (): Refusal =>
  conflict("barred", "You gave this bet more time, so you can no longer make or change a pick.");

/** Terms of another kind are refused, unless they are empty, as a form or a draft may send them. */
export function validTerms<Name extends KindName>(
  kind: Name,
  { outcomes, unit, withoutGoingOver, sides }: { [Term in keyof BetTerms]?: BetTerms[Term] | null },
): { kind: Name; terms: BetTerms } {
  const { termNames, termsProblem } = kindOf({ kind });
  const terms: BetTerms = {};
  for (const [name, value] of Object.entries({ outcomes, unit, withoutGoingOver, sides })) {
    if (!value) continue;
    if (termNames.includes(name as keyof BetTerms)) Object.assign(terms, { [name]: value });
    else if (!Array.isArray(value) || value.length > 0)
      throw invalid(name, `A bet of the kind ${kind} takes no ${name}`);
  }
  const problem = termsProblem?.(terms);
  if (problem) throw invalid(termNames[0], problem);
  return { kind, terms };
}

type Sent<Value> = [field: string, value: Value | undefined];

/** A call gives its pick or result in a field for any kind, or as an option's index. This finds the one that it used. */
function eitherField<Value extends BetResult | null>(
  bet: Asked,
  [field, value]: Sent<Value>,
  [indexField, index]: Sent<Value>,
): [field: string, value: Value] {
  if (index === undefined) {
    const missing = hasOptions(bet) ? indexField : field;
    if (value === undefined) throw invalid(missing, `${missing} is required`);
    return [field, value];
  }
  if (index !== null && !hasOptions(bet)) throw invalid(indexField, `This bet has no options: send ${field} instead.`);
  if (value !== undefined && !isSameResult(value, index)) {
    throw invalid(field, `${field} and ${indexField} differ: send only one of them.`);
  }
  return [indexField, index];
}

export function validPick(bet: Asked, sent: { pick?: BetPick; optionIndex?: number }): BetPick {
  if (bet.kind === "pool" && (sent.pick ?? sent.optionIndex) === undefined) return [];
  const [field, pick] = eitherField(bet, ["pick", sent.pick], ["optionIndex", sent.optionIndex]);
  const problem = pickProblem(bet, pick);
  if (problem) throw invalid(field, problem);
  return pick;
}

/** Null, which says that nobody won, is always valid where a call can send it. */
export function validResult<Result extends BetResult | null>(
  bet: Asked,
  result: Result | undefined,
  index: Sent<Result>,
): Result {
  const [field, given] = eitherField(bet, ["result", result], index);
  if (given === null) return given;
  const problem = resultProblem(bet, given);
  if (problem) throw invalid(field, problem);
  return tidyResult(bet, given) as Result;
}

export function requireCreator(bet: BetRow, userId: string, verb: string): void {
  if (bet.creatorId !== userId) throw forbidden(`Only the bet's creator can ${verb}.`);
}

export function requireRuler(bet: BetRow, userId: string, verb: string): void {
  if (rulerOf(bet) !== userId) throw forbidden(`Only the bet's ${bet.judgeId ? "judge" : "creator"} can ${verb}.`);
}

export function requireCreatorOrJudge(bet: BetRow, userId: string, verb: string): void {
  if (bet.creatorId === userId || bet.judgeId === userId) return;
  throw forbidden(`Only the bet's creator${bet.judgeId ? " or its judge" : ""} can ${verb}.`);
}

/** Once betting has closed, a creator who sees a loss coming cannot get past their judge by cancelling. */
export function requireMayCancel(bet: BetRow, userId: string): void {
  if (bet.status === "pending")
    requireRuler(bet, userId, bet.judgeId ? "cancel it once betting has closed" : "cancel it");
  else requireCreatorOrJudge(bet, userId, "cancel it");
  requireUnruled(bet);
}

export function requireUnruled(bet: BetRow): void {
  if (bet.status === "cancelled") throw conflict("bet_closed", "This bet was cancelled, and every stake was returned.");
  if (!isUnruled(bet)) throw conflict("already_resolved", "This bet has already been resolved.");
}

export function requireRuled(bet: BetRow): void {
  if (bet.status === "disputed") throw conflict("bet_disputed", "This result is disputed, and a vote will decide it.");
  if (bet.status !== "resolved") throw conflict("not_resolved", "This bet has no ruling.");
}
