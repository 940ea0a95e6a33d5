import { repeatedOption } from "../text.ts";
import type { Kind } from "./kind.ts";

const HIGHEST = 999;

const marginOf = ([first = 0, second = 0]: number[]): number => first - second;

/** The score of a game between two sides. The prediction with the most points wins. */
export const score: Kind<number[]> = {
  termNames: ["sides"],
  hidesPicks: true,
  isScoreInPoints: true,
  termsProblem({ sides }) {
    if (sides?.length !== 2 || sides.includes("")) return "A score needs the names of its two sides";
    return repeatedOption(sides) && "The two sides need different names";
  },
  pickProblem(_terms, pick) {
    if (!Array.isArray(pick) || pick.length !== 2) return "This bet asks for a score: two numbers, such as [2, 1].";
    const isValid = pick.every((side) => Number.isInteger(side) && side >= 0 && side <= HIGHEST);
    return isValid ? undefined : `Each side's score must be a whole number from 0 to ${HIGHEST}.`;
  },
  score(_terms, pick, result) {
    const [picked, margin] = [marginOf(pick), marginOf(result)];
    if (Math.sign(picked) !== Math.sign(margin)) return null;
    if (picked !== margin) return 1;
    if (pick[0] === result[0]) return 3;
    // Every draw has the same margin, so guessing it earns nothing more.
    return margin === 0 ? 1 : 2;
  },
  wordPick: ({ sides = [] }, pick) => `${sides[0]} ${pick[0]}–${pick[1]} ${sides[1]}`,
  wordAsked: ({ sides = [] }) => `Guess the score: ${sides.join(" v ")}`,
  howToWin: () => "The exact score beats the right margin, which beats the right winner.",
};
