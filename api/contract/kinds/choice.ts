import type { Kind } from "./kind.ts";

export interface ChoiceTerms {
  options: string[];
}

const indexProblem = ({ options }: ChoiceTerms, index: number): string | undefined =>
  options[index] === undefined ? "That is not one of this bet's options." : undefined;

const wordIndex = ({ options }: ChoiceTerms, index: number): string => options[index] ?? "";

/** One of a few options. A pick and a result are both an option's index. */
export const choice: Kind<ChoiceTerms, number, number> = {
  pickProblem: indexProblem,
  resultProblem: indexProblem,
  score: (_terms, pick, result) => (pick === result ? 1 : null),
  wordPick: wordIndex,
  wordResult: wordIndex,
  options: ({ options }) => options,
  optionOf: (pick) => pick,
  ballot: ({ options }) => [...options.keys()],
  withoutWords: ({ options }) => ({ options: options.map((_, index) => `Option ${index + 1}`) }),
};
