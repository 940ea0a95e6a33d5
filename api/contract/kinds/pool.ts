import type { BetResult, Kind, PoolAnswers } from "./kind.ts";

/** The result of a question that earns nobody any points. */
export const VOID = "void";

export const isPoolAnswers = (answer: BetResult | null | undefined): answer is PoolAnswers =>
  typeof answer === "object" && answer !== null && !Array.isArray(answer);

const NAMED_QUESTIONS = 5;

/**
 * Many questions for one stake. The questions and each player's picks are kept apart from the bet, so its own pick is
 * an empty list, and `api/bets/pools/` gives the scores.
 */
export const pool: Kind<number[], PoolAnswers> = {
  termNames: [],
  hidesPicks: true,
  pickProblem: (_terms, pick) =>
    Array.isArray(pick) && pick.length === 0 ? undefined : "A pool is joined with no pick. Make your picks afterwards.",
  resultProblem: (_terms, result) =>
    isPoolAnswers(result) ? undefined : 'A pool\'s result names its questions, such as { "0": [2, 1] }.',
  score: () => null,
  wordPick: () => "A sheet of picks",
  wordResult(_terms, changes) {
    const numbers = Object.keys(changes).map((id) => Number(id) + 1);
    if (numbers.length === 0) return "The results as entered";
    if (numbers.length > NAMED_QUESTIONS) return `Other results for ${numbers.length} questions`;
    return `${numbers.length === 1 ? "Another result for question" : "Other results for questions"} ${numbers.join(", ")}`;
  },
  wordAsked: () => "A pool of questions",
  howToWin: () => "The most points in all wins.",
};
