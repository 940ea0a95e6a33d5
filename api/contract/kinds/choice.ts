import { limits } from "../limits.ts";
import { repeatedOption } from "../text.ts";
import type { BetResult, BetTerms, Kind } from "./kind.ts";

const indexProblem = ({ outcomes }: BetTerms, index: BetResult): string | undefined =>
  typeof index === "number" && outcomes?.[index] !== undefined ? undefined : "That is not one of this bet's options.";

const wordIndex = ({ outcomes }: BetTerms, index: number): string => outcomes?.[index] ?? "";

/** One of up to `most` options. A pick is an option's index. A result is one too, or several for a tie. */
const oneOfOptions = (most: number): Kind<number, number | number[]> => ({
  termNames: ["outcomes"],
  hidesPicks: false,
  termsProblem({ outcomes }) {
    if (!outcomes) return "At least two options are required";
    if (outcomes.length < limits.minOptions) return "At least two valid options are required";
    if (outcomes.length > most) return `Maximum ${most} options allowed`;
    const repeated = repeatedOption(outcomes);
    return repeated && `“${repeated}” is there twice: options must differ in more than case or spacing`;
  },
  pickProblem: indexProblem,
  resultProblem(terms, result) {
    const indexes = [result].flat();
    if (indexes.length === 0) return "A result needs at least one option.";
    return indexes.map((index) => indexProblem(terms, index)).find(Boolean);
  },
  tidyResult(result) {
    const indexes = [...new Set([result].flat())].sort((one, other) => one - other);
    return indexes.length === 1 ? (indexes[0] as number) : indexes;
  },
  score: (_terms, pick, result) => (pick === result || (Array.isArray(result) && result.includes(pick)) ? 1 : null),
  wordPick: wordIndex,
  wordResult: (terms, result) =>
    Array.isArray(result)
      ? `Tie: ${result.map((index) => wordIndex(terms, index)).join(" / ")}`
      : wordIndex(terms, result),
});

export const choice = oneOfOptions(limits.maxOptions);
export const list = oneOfOptions(limits.maxListOptions);
