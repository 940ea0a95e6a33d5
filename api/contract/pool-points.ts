import type { BetPick } from "./kinds/kind.ts";
import { type Asked, kindOf, scoreOf, wordResult } from "./kinds/kinds.ts";
import { VOID } from "./kinds/pool.ts";
import { bestScore } from "./payout.ts";

export interface ScoredQuestion extends Asked {
  points: number;
  /** Null until it has one. */
  result: BetPick | null;
}

const scoreOn = (question: ScoredQuestion, pick: BetPick | undefined): number | null =>
  pick === undefined || question.result === null || question.result === VOID
    ? null
    : scoreOf(question, pick, question.result);

/** The best score among everyone's picks, which `pointsEarned` needs to know whether a guess was the nearest. */
export const bestScoreOn = (question: ScoredQuestion, picks: readonly (BetPick | undefined)[]): number | null =>
  bestScore(picks.map((pick) => scoreOn(question, pick)));

/** The right option or the nearest guess earns the question's points, and a predicted score 3, 2 or 1 times them. */
export function pointsEarned(question: ScoredQuestion, pick: BetPick | undefined, best: number | null): number {
  const score = scoreOn(question, pick);
  if (score === null) return 0;
  return question.points * (kindOf(question).isScoreInPoints ? score : Number(score === best));
}

export const wordQuestionResult = (question: Asked, result: BetPick): string =>
  result === VOID ? "Void" : wordResult(question, result);
