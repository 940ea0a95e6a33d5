import { expect, test } from "vitest";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const moneyOf = (players) => Promise.all(players.map((player) => player.money()));

test("seven stake $10 and three win: the odd cent goes to the earliest", async () => {
  const { creator, bet, players } = await world.givenBet([1, 0, 1, 0, 1, 1, 0]);
  const { winners } = await creator.rule(bet, 0);
  expect(winners.map(({ id, payout }) => [id, payout])).toEqual([
    [players[1].id, 23.34],
    [players[3].id, 23.33],
    [players[6].id, 23.33],
  ]);
});

test("winnings are held until every loser accepts", async () => {
  const {
    creator,
    bet,
    players: [ana, ben, cy],
  } = await world.givenBet([0, 1, 1]);
  expect(await creator.rule(bet, 0)).toMatchObject({ status: "resolved", final: false, awaitingAcceptance: 2 });
  expect(await ana.wallet()).toMatchObject({ balance: 120, availableBalance: 90, heldWinnings: 30 });
  await expectRefusal(ana.api("POST /wallet/withdraw", { body: { amount: 90.01 } }), 409, "insufficient_funds");
  await expectRefusal(ana.act(bet, "accept"), 403);
  await expectRefusal(creator.act(bet, "accept"), 403);

  await ben.act(bet, "accept");
  expect((await ben.act(bet, "accept")).bet.final).toBe(false);
  expect((await cy.act(bet, "accept")).bet).toMatchObject({
    final: true,
    viewer: { outcome: "lost", payout: 0, canAccept: false },
  });
  expect(await moneyOf([ana, ben])).toEqual([
    [120, 0, 0],
    [90, 0, 0],
  ]);
  expect((await ben.wallet()).transactions.map(({ type, amount }) => [type, amount])).toEqual([
    ["loss", 0],
    ["bet", -10],
    ["deposit", 100],
  ]);
});

test("or until 72 hours have passed", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  await world.skip(71 * HOUR);
  await world.runDueWork();
  expect(await ana.money()).toEqual([90, 0, 20]);
  await world.skip(HOUR);
  await expectRefusal(creator.act(bet, "unresolve"), 409, "already_resolved");
  await world.runDueWork();
  expect(await ana.money()).toEqual([110, 0, 0]);
});

test("with no losers, or no winners, everyone has their stake back at once", async () => {
  for (const [winningOption, winners] of [
    [0, 4],
    [1, 0],
  ]) {
    const { creator, bet, players } = await world.givenBet([0, 0, 0, 0]);
    const ruled = await creator.rule(bet, winningOption);
    expect(ruled).toMatchObject({ status: "resolved", final: true, winners: { length: winners } });
    expect(await moneyOf(players)).toEqual(Array(4).fill([100, 0, 0]));
  }
});

test("a creator who rules against their own pick has accepted", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0], { optionIndex: 1 });
  expect((await creator.rule(bet, 0)).final).toBe(true);
  expect(await ana.money()).toEqual([110, 0, 0]);
});

test("only the creator rules, on a closed bet, once", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0, 1]);
  const resolve = (player, winningOptionIndex = 0) => player.act(bet, "resolve", { winningOptionIndex });
  await expectRefusal(resolve(creator), 409, "bet_open");
  await world.skip(HOUR);
  await expectRefusal(resolve(ana), 403);
  await expectRefusal(resolve(creator, 2), 400);
  await resolve(creator);
  await expectRefusal(resolve(creator, 1), 409, "already_resolved");
  await expectRefusal(creator.act(bet, "cancel"), 409, "already_resolved");
});

test("a held ruling can be taken back once, which forgets who accepted it", async () => {
  const {
    creator,
    bet,
    players: [ana, ben, cy],
  } = await world.givenBet([0, 1, 1]);
  await creator.rule(bet, 0);
  await ben.act(bet, "accept");
  await expectRefusal(ana.act(bet, "unresolve"), 403);
  expect((await creator.act(bet, "unresolve")).bet).toMatchObject({
    status: "pending",
    winningOption: null,
    winners: [],
  });
  expect(await moneyOf([ana, ben, cy])).toEqual(Array(3).fill([90, 10, 0]));
  expect((await ana.wallet()).transactions[0]).toMatchObject({ type: "reversal", amount: -30 });

  expect((await creator.act(bet, "resolve", { winningOptionIndex: 0 })).bet.awaitingAcceptance).toBe(2);
  await expectRefusal(creator.act(bet, "unresolve"), 409, "already_taken_back");
});

test("accepting a ruling that has since been changed accepts nothing", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1, 2], { outcomes: ["A", "B", "C"] });
  await creator.rule(bet, 0);
  await creator.act(bet, "unresolve");
  await creator.act(bet, "resolve", { winningOptionIndex: 1 });
  await expectRefusal(players[2].act(bet, "accept", { winningOptionIndex: 0 }), 409, "ruling_changed");
  expect((await players[2].read(bet)).viewer.canDispute).toBe(true);
});

test("a ruling taken back after the week of grace leaves a day to rule again", async () => {
  const { creator, bet } = await world.givenBet([0, 1]);
  await world.skip(6 * DAY);
  await creator.act(bet, "resolve", { winningOptionIndex: 0 });
  await world.skip(2 * DAY);
  await creator.act(bet, "unresolve");
  await world.runDueWork();
  expect((await creator.act(bet, "resolve", { winningOptionIndex: 1 })).bet.status).toBe("resolved");
});

test("a ruling that is repeated after being taken back pays nobody again", async () => {
  const { creator, bet } = await world.givenBet([0, 1]);
  await creator.act(bet, "close");
  await creator.act(bet, "resolve", { winningOptionIndex: 0 }, "k");
  await creator.act(bet, "unresolve");
  expect((await creator.act(bet, "resolve", { winningOptionIndex: 0 }, "k")).bet.status).toBe("pending");
});
