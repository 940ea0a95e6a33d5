/** What a bet asks, besides its question. Each kind takes some of these, under the names that `POST /bets` gives them. */
export interface BetTerms {
  outcomes?: string[];
  unit?: string;
  withoutGoingOver?: boolean;
  sides?: string[];
}

/** One player's answer: an option's index, a number, a date such as "2027-03-04", or a score such as [2, 1]. */
export type BetPick = number | string | number[];

/** Picks or results by the id of a pool's question. */
export type PoolAnswers = Record<string, BetPick>;

/**
 * What happened. It is written like a pick, except that a tie is a list of options' indexes. A pool's result is what it
 * changes in the results that were entered: nothing for the ruling, and some questions' for a dispute's claim.
 */
export type BetResult = BetPick | PoolAnswers;

/**
 * One way of asking a bet's question. Terms are set when the bet is made and never change. Terms, picks and results are
 * stored as JSON. Every function is pure, so the server, the browser and the bots share them.
 * A `…Problem` function answers with a sentence for the player, or undefined if nothing is wrong.
 */
export interface Kind<Pick extends BetPick = BetPick, Result extends BetResult = Pick> {
  /** The terms that it takes. A problem with them is reported on the first. */
  termNames: readonly (keyof BetTerms)[];
  /** Whether picks are hidden unless the creator says otherwise. */
  hidesPicks: boolean;
  /** In a pool, a pick earns its score in points. Otherwise only the best picks earn any. */
  isScoreInPoints?: true;
  termsProblem?(terms: BetTerms): string | undefined;
  pickProblem(terms: BetTerms, pick: BetResult): string | undefined;
  /** Needed only where a result is not written like a pick, as are `tidyResult` and `wordResult`. */
  resultProblem?(terms: BetTerms, result: BetResult): string | undefined;
  /** The one spelling of a valid result, so that equal results compare equal. */
  tidyResult?(result: Result): Result;
  /** The best score wins the bet. Null cannot win, even when nobody does better. */
  score(terms: BetTerms, pick: Pick, result: Result): number | null;
  wordPick(terms: BetTerms, pick: Pick): string;
  wordResult?(terms: BetTerms, result: Result): string;
  /** What to guess, in a few words, for a list or a preview. Not needed where there are options to show. */
  wordAsked?(terms: BetTerms): string;
  /** How it is won, in a sentence for someone about to join. Not needed where that goes without saying. */
  howToWin?(terms: BetTerms): string;
}

/** What came of reading a pick or a result as someone typed it. */
export type PickReading<Pick extends BetPick = BetPick> = { ok: true; pick: Pick } | { ok: false; error: string };
