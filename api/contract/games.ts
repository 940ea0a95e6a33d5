import type { BetPick, BetTerms } from "./kinds/kind.ts";
import type { QuestionKind } from "./vocabulary.ts";

/* A game is a pool's question about two sides. It asks for the score, or only for the winner. */

export type GameStyle = "winners" | "winnersOrDraws" | "scores";

const DRAW = "Draw";

interface Question extends BetTerms {
  kind?: QuestionKind;
  question?: string;
  result?: BetPick;
}

/** The option that a score makes right. A draw has none where only the two sides are offered. */
export function winningOption(outcomes: string[], [first = 0, second = 0]: number[]): number | undefined {
  if (first !== second) return first > second ? 0 : outcomes.length - 1;
  return outcomes.length === 3 ? 1 : undefined;
}

/** The two sides of a game in any style. */
export function sidesOf({ sides, outcomes = [] }: BetTerms): string[] | undefined {
  if (outcomes.length === 3 && outcomes[1] === DRAW) return outcomes.filter((_, place) => place !== 1);
  return outcomes.length === 2 ? outcomes : sides;
}

/** Asks every `score` question in this style, and leaves the others. Keep the originals, to switch again. */
export function askGamesAs<Row extends Question>(style: GameStyle, questions: Row[]): Row[] {
  return questions.map((row) => {
    if (style === "scores" || row.kind !== "score" || !row.sides) return row;
    const [first = "", second = ""] = row.sides;
    const outcomes = style === "winners" ? [first, second] : [first, DRAW, second];
    return {
      ...row,
      kind: "choice",
      question: row.question || `${first} v ${second}`,
      sides: undefined,
      outcomes,
      result: Array.isArray(row.result) ? winningOption(outcomes, row.result) : row.result,
    };
  });
}
