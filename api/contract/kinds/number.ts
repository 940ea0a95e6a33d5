import type { Kind } from "./kind.ts";

const DECIMALS = 4;
const TOO_LARGE = 1e11;

/** Distances are compared as whole numbers, because in floats 3.3 is nearer to 3.2 than to 3.4. */
const exactly = (value: number): number => Math.round(value * 10 ** DECIMALS);

/** Four digits get no comma, so that a year reads as one, and "1,250" is shown back in a way that has one meaning. */
const digits = new Intl.NumberFormat("en-US", { maximumFractionDigits: DECIMALS, useGrouping: "min2" });

/** The nearest guess at a number wins. */
export const number: Kind<number> = {
  termNames: ["unit", "withoutGoingOver"],
  hidesPicks: true,
  pickProblem(_terms, pick) {
    if (typeof pick !== "number") return "This bet asks for a number, such as 3.4.";
    if (Math.abs(pick) >= TOO_LARGE) return "That number is too large: it must be under 100 billion, either way.";
    return Number(pick.toFixed(DECIMALS)) === pick ? undefined : `A number can have at most ${DECIMALS} decimals.`;
  },
  score: ({ withoutGoingOver }, pick, result) =>
    withoutGoingOver && pick > result ? null : -Math.abs(exactly(pick) - exactly(result)),
  wordPick({ unit = "" }, pick) {
    const [sign, size] = [pick < 0 ? "−" : "", digits.format(Math.abs(pick))];
    if (/^\p{Sc}$/u.test(unit)) return sign + unit + size;
    return sign + size + (/^(?:$|[%°])/.test(unit) ? unit : ` ${unit}`);
  },
  wordAsked: ({ unit }) => `Guess the number${unit ? ` (${unit})` : ""}`,
  howToWin: ({ withoutGoingOver }) => `The closest guess${withoutGoingOver ? " without going over" : ""} wins.`,
};
