import type { FrameLocator, Page } from "@playwright/test";
import type { Player } from "../support/player.ts";
import { givenBet } from "./given.ts";

const words =
  `night river last summer house stranger golden winter little secret garden return empire shadow island letter
  daughter mountain silent journey midnight kingdom broken promise ocean forgotten city wild heart paper station orchard
  thief morning glass northern storm harbour widow lantern copper valley sparrow thunder velvet desert clock`.split(
    /\s+/,
  );

let seed = 1;
function nextWord() {
  seed = (seed * 48_271) % 2_147_483_647;
  return words[seed % words.length];
}

/** As many and as long as options can be. They differ, since gzip would make nothing of one text repeated. */
const films = Array.from({ length: 64 }, (_, place) =>
  `Film ${place + 10} ${Array.from({ length: 20 }, nextWord).join(" ")}`.slice(0, 100).trim(),
);

type Card = Page | FrameLocator;

const guess = (typed: string) => async (card: Card) => {
  const field = card.locator(".pl-guess-field");
  await field.getByRole("textbox").first().fill(typed);
  await field.getByRole("button", { name: "Guess" }).click();
};
const press = (name: RegExp) => (card: Card) => card.getByRole("button", { name }).click();

/** An open bet of each kind with picks far apart, how one more player chooses, what they then see, and a result. */
export async function givenEveryKind(creator: Player, ...players: Player[]) {
  async function open(terms, pickOf: (place: number) => number | string | number[]) {
    const bet = await givenBet(creator, [], {
      question: `Which ${terms.kind}?`,
      outcomes: [],
      hidden: false,
      ...terms,
    });
    for (const [place, player] of players.entries()) {
      await player.api("POST /bets/{id}/join", { params: { id: bet.id }, body: { pick: pickOf(place) } });
    }
    return bet;
  }

  return {
    number: {
      bet: await open({ kind: "number", unit: "kg" }, (place) => 3 + place / 100),
      choose: guess("3,4"),
      shown: "$10.00 on “3.4 kg”",
      result: 9,
    },
    date: {
      bet: await open({ kind: "date" }, (place) => `${2040 + place}-01-01`),
      choose: guess("4 March 2040"),
      shown: "$10.00 on “Mar 4, 2040”",
      result: "2039-06-01",
    },
    score: {
      bet: await open({ kind: "score", sides: ["Lions", "Bears"] }, (place) => [place + 1, place]),
      choose: guess("2-1"),
      shown: "$10.00 on “Lions 2–1 Bears”",
      result: [7, 0],
    },
    list: {
      bet: await open({ kind: "list", outcomes: films }, (place) => place),
      async choose(card: Card) {
        await card.getByRole("searchbox", { name: "Find an option" }).fill("73");
        await press(/^Film 73/)(card);
      },
      shown: "$10.00 on “Film 73",
      result: [0, 1],
    },
    challenge: {
      bet: await givenBet(creator, [], { wager_amount: 30, pick: 0, challenge: { stake: 10 } }),
      choose: press(/Take this side/),
      shown: "The challenge is on",
      result: 1,
    },
  };
}
