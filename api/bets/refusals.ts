import { type BetPick, type BetResult, kindOf } from "../contract/kinds/kinds.ts";
import { conflict, forbidden, invalid, notFound, type Refusal } from "../platform/errors.ts";
import { isUnruled } from "./lifecycle/status-and-times.ts";
import type { BetRow } from "./tables.ts";

/** One answer for a bet that is missing and one that the caller may not read, so that it does not reveal a block. */
export const noSuchBet = (): Refusal =>
  notFound("There is no such bet, or it is not open to you. Check that the link is complete.");

export const bettingClosed = (): Refusal => conflict("bet_closed", "Betting on this has closed.");

export function requireValidPick(bet: Pick<BetRow, "kind" | "terms">, pick: BetPick, field: string): void {
  const problem = kindOf(bet).pickProblem(bet.terms, pick);
  if (problem) throw invalid(field, problem);
}

/** Null, which says that nobody won, is always valid. */
export function requireValidResult(bet: BetRow, result: BetResult | null, field: string): void {
  const problem = result !== null && kindOf(bet).resultProblem(bet.terms, result);
  if (problem) throw invalid(field, problem);
}

export function requireCreator(bet: BetRow, userId: string, verb: string): void {
  if (bet.creatorId !== userId) throw forbidden(`Only the bet's creator can ${verb}.`);
}

export function requireUnruled(bet: BetRow): void {
  if (bet.status === "cancelled") throw conflict("bet_closed", "This bet was cancelled, and every stake was returned.");
  if (!isUnruled(bet)) throw conflict("already_resolved", "This bet has already been resolved.");
}

export function requireRuled(bet: BetRow): void {
  if (bet.status === "disputed") throw conflict("bet_disputed", "This result is disputed, and a vote will decide it.");
  if (bet.status !== "resolved") throw conflict("not_resolved", "This bet has no ruling.");
}
