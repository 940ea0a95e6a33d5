/**
 * One way of asking a bet's question. `Terms` are set when the bet is made and never change, a `Pick` is one player's
 * answer, and a `Result` is what happened. All three are stored as JSON. Every function is pure, so the server, the
 * browser and the bots share them.
 */
export interface Kind<Terms, Pick, Result> {
  /** Why this cannot be picked, in a sentence for the player. Undefined if it can. */
  pickProblem(terms: Terms, pick: Pick): string | undefined;
  resultProblem(terms: Terms, result: Result): string | undefined;
  /** The best score wins the bet. Null cannot win, even when nobody does better. */
  score(terms: Terms, pick: Pick, result: Result): number | null;
  wordPick(terms: Terms, pick: Pick): string;
  wordResult(terms: Terms, result: Result): string;
  /** The options whose picks are counted on the bet's card. Empty for a kind that offers none. */
  options(terms: Terms): string[];
  /** The index in `options` that a pick is counted under, if any. */
  optionOf(pick: Pick): number | null;
  /** The results that the voters in a dispute may back, besides none. */
  ballot(terms: Terms, ruling: Result, claim: Result | null): Result[];
  /** The same terms with nothing that a person wrote, for a bet that the host takes down. */
  withoutWords(terms: Terms): Terms;
}
