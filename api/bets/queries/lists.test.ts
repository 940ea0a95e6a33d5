import { expect, test } from "vitest";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { DAY_MS } from "../../contract/durations.ts";

const world = worldForFile();

const questions = async (person, query) =>
  (await person.api("GET /bets/my", { query })).bets.map(({ question }) => question);
const needing = (person) => questions(person, { needsMe: "true" });

test("an old bet that needs my ruling is found behind any number of newer ones", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1], { question: "Old?" });
  await creator.act(bet, "close");
  for (let count = 0; count < 11; count++) {
    const newer = await players[0].create({ wager_amount: 1 });
    await creator.join(newer, 0);
    await players[0].act(newer, "close");
  }
  expect(await creator.api("GET /bets/my", { query: { needsMe: "true" } })).toMatchObject({
    total: 1,
    bets: [{ question: "Old?", refundAt: (await creator.read(bet)).refundAt }],
  });
  expect(await needing(players[1])).toEqual([]);
  await expectRefusal(questions(creator, { needsMe: "yes" }), 400);
});

test("no ruling is needed while betting is open, before the result's own date, or if nobody joined", async () => {
  const { creator, bet } = await world.givenBet([0, 1], {
    resolveBy: new Date(Date.now() + 30 * DAY_MS).toISOString(),
  });
  await creator.act(bet, "close");
  await creator.create({ optionIndex: 0 });
  await creator.act(await creator.create(), "close");
  expect(await needing(creator)).toEqual([]);
});

test("a held result needs each loser until they accept, and a vote needs each voter until they vote", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1, 1]);
  const needed = () => Promise.all([creator, ...players].map(async (person) => (await needing(person)).length));
  await creator.rule(bet, 0);
  expect(await needed()).toEqual([0, 0, 1, 1]);
  await players[1].act(bet, "accept");
  expect(await needed()).toEqual([0, 0, 0, 1]);
  await players[2].act(bet, "dispute", { reason: "It was the other", optionIndex: 1 });
  expect(await needed()).toEqual([1, 1, 1, 0]);
  await creator.act(bet, "vote", { optionIndex: 0 });
  await players[0].act(bet, "vote", { optionIndex: 0 });
  expect(await needed()).toEqual([0, 0, 1, 0]);
});

test("a held ruling that nobody won needs the players who were refunded", async () => {
  const [ana, ben] = await world.players(2);
  const bet = await ana.create({ question: "Who?", outcomes: ["A", "B", "C"], optionIndex: 0 });
  await ben.join(bet, 1);
  await ana.rule(bet, 2);
  expect([await needing(ana), await needing(ben)]).toEqual([[], ["Who?"]]);
});

test("what needs me comes soonest clock first", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1], { question: "Held?" });
  await creator.rule(bet, 0);
  await players[1].act(await players[1].create({ question: "Unruled?", optionIndex: 0 }), "close");
  expect(await needing(players[1])).toEqual(["Held?", "Unruled?"]);
});

test.each([
  ["cafe", "Will the café open before Thanksgiving?"],
  ["thanksgiving, CAFÉ", "Will the café open before Thanksgiving?"],
  ["résumé", "Is the resume done?"],
  ["sam's lodz", "Is Sam’s train to Łódź late?"],
  ["ПОБЕДИТ кто", "Кто победит?"],
  ["下雨", "明天会下雨吗？"],
])("a search for %s finds %s", async (search, question) => {
  const [ana] = await world.players(1);
  await ana.create({ question });
  await ana.create({ question: "Another Thanksgiving?" });
  expect(await ana.api("GET /bets/my", { query: { search } })).toMatchObject({ total: 1, bets: [{ question }] });
});
