import type { BetPick, PoolAnswers } from "../../api/contract/kinds/kind.ts";
import { type GameName, games, type Setup } from "./games.ts";
import { type Random, seededRandom } from "./random.ts";

/** The questions of every pool in a run. Each closes after a `share` of the time for which its pool is open. */
export const poolQuestions: { game: GameName; round: string; points: number; share: number }[] = [
  { game: "score", round: "Week 1", points: 2, share: 0.5 },
  { game: "number", round: "Week 1", points: 3, share: 0.75 },
  { game: "choice", round: "Week 2", points: 4, share: 1 },
];

export const poolFields = (openMs: number): object => ({
  kind: "pool",
  questions: poolQuestions.map(({ game, round, points, share }) => ({
    ...games[game].fields,
    question: game,
    round,
    points,
    deadline: new Date(Date.now() + openMs * share).toISOString(),
  })),
});

const numbered = poolQuestions.map(({ game }, id) => ({ id, ...games[game] }));

/** Some of a person's picks. They never change one, so what they saved does not depend on the order of their calls. */
export function drawPicks({ cents }: Setup, personId: string, random: Random): PoolAnswers {
  const own = seededRandom(cents, personId);
  const sheet = numbered.map(({ id, picks }) => [id, own.pick<BetPick>(picks)]);
  return Object.fromEntries(random.chance(0.5) ? sheet : [random.pick(sheet)]);
}

/** One question's result. It is never the second pick, which is kept for claims, so that a claim always is a change. */
export function drawEntry(random: Random, questionId = random.below(numbered.length)): PoolAnswers {
  const { picks, results } = numbered[questionId] as (typeof numbered)[number];
  return { [questionId]: random.pick([picks[0], picks[0], ...results, "void"]) as BetPick };
}

export function drawClaim(random: Random): PoolAnswers {
  const { id, picks } = random.pick(numbered);
  return { [id]: picks[1] };
}
