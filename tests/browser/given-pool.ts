import type { NewBetBody } from "../../api/contract/schemas/bet-input.ts";
import type { Player } from "../support/player.ts";
import { inDays } from "./given.ts";

const teams = `Lions Bears Otters Herons Foxes Badgers Wolves Ravens Stags Hares
  Owls Pike Bees Moles Swans Rams Eagles Newts Seals Wrens`.split(/\s+/);

export const games = Array.from({ length: 10 }, (_, game) => teams.slice(game * 2, game * 2 + 2));

/** Ten winners to pick in one round, and a question of every other kind in the next. */
export const weekend = [
  ...games.map((sides) => ({ question: sides.join(" v "), outcomes: sides, round: "Week 1", deadline: inDays(2) })),
  ...(
    [
      { kind: "score", sides: ["Lions", "Otters"] },
      { kind: "number", question: "How many goals in all?", points: 2 },
      { kind: "date", question: "When is the first snow?" },
      { kind: "list", question: "Who lifts the cup?", outcomes: teams },
    ] as NonNullable<NewBetBody["questions"]>
  ).map((question) => ({ ...question, round: "Week 2", deadline: inDays(9) })),
];

/** An open $10 pool whose creator does not play. Each player picks the given option in all of the first ten questions. */
export async function givenPool(creator: Player, picks: [Player, number][] = [], terms: Partial<NewBetBody> = {}) {
  const body = { kind: "pool", question: "The office season", wager_amount: 10, questions: weekend, ...terms } as const;
  const { bet } = await creator.api("POST /bets", { body });
  const params = { id: bet.id };
  for (const [{ api }, option] of picks) {
    await api("POST /bets/{id}/join", { params, body: {} });
    await api("PUT /bets/{id}/picks", {
      params,
      body: { picks: Object.fromEntries(games.map((_, id) => [id, option])) },
    });
  }
  return bet;
}

export const givenResults = (ruler: Player, { id }: { id: string }, results) =>
  ruler.api("PUT /bets/{id}/results", { params: { id }, body: { results } });

/** The first option won the first ten questions, and the rest are void. */
export async function givenPoolRuled(ruler: Player, bet: { id: string }) {
  await givenResults(ruler, bet, Object.fromEntries(weekend.map((_, id) => [id, id < games.length ? 0 : "void"])));
  await ruler.api("POST /bets/{id}/resolve", { params: { id: bet.id }, body: {} });
}
