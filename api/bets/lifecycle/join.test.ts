import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { bets } from "../tables.ts";

const world = worldForFile();

test("joining moves the stake to escrow, by id or by share code", async () => {
  const { bet } = await world.givenBet([1], { wager_amount: 19.99 });
  const ana = await world.player();
  expect(await ana.join({ id: bet.shareCode }, 0)).toMatchObject({
    betId: bet.id,
    optionIndex: 0,
    availableBalance: 80.01,
  });
  expect(await ana.wallet()).toMatchObject({ balance: 100, availableBalance: 80.01, activeBets: 19.99 });
  expect(await ana.read(bet)).toMatchObject({
    totalPot: 39.98,
    participantCount: 2,
    version: 3,
    viewer: { option: 0 },
  });
  expect((await ana.api("GET /wallet/internal")).stakes).toEqual([
    { betId: bet.id, question: bet.question, amount: 19.99 },
  ]);
});

test("a person has one pick, among the options there are", async () => {
  const {
    bet,
    players: [ana],
  } = await world.givenBet([0]);
  await expectRefusal(ana.join(bet, 1), 409, "already_joined");
  await expectRefusal((await world.player()).join(bet, 2), 400);
  await expectRefusal(ana.join({ id: "bet_unknown" }, 0), 404);
  await expectRefusal(ana.join({ id: "unknown" }, 0), 404);
  expect(await ana.money()).toEqual([90, 10, 0]);
});

test("a stake is taken once when the same join arrives twice", async () => {
  const { bet } = await world.givenBet();
  const ana = await world.player();
  const [first, second] = await Promise.all([ana.join(bet, 0, "k"), ana.join(bet, 0, "k")]);
  expect(second).toEqual(first);
  await expectRefusal(ana.join(bet, 1, "k"), 422, "idempotency_mismatch");
  expect(await ana.money()).toEqual([90, 10, 0]);
});

test("a join repeated after its undo does not join again", async () => {
  const { bet } = await world.givenBet();
  const ana = await world.player();
  await ana.join(bet, 0, "k");
  await ana.act(bet, "leave");
  expect(await ana.join(bet, 0, "k")).toMatchObject({ availableBalance: 100 });
});

test("a refused join stores nothing, so its key works once there is money", async () => {
  const { bet } = await world.givenBet();
  const ana = await world.player();
  await ana.api("POST /wallet/withdraw", { body: { amount: 90.01 } });
  await expect(ana.join(bet, 0, "k")).rejects.toMatchObject({
    code: "insufficient_funds",
    message: expect.stringContaining("$9.99"),
  });
  expect(await ana.read(bet)).toMatchObject({ participantCount: 0, version: 1 });
  await ana.api("POST /wallet/deposit", { body: { amount: 0.01 } });
  expect(await ana.join(bet, 0, "k")).toMatchObject({ availableBalance: 0 });
});

test("a pick can be undone for 60 seconds, and made again", async () => {
  const {
    bet,
    players: [ana],
  } = await world.givenBet([0]);
  expect((await ana.act(bet, "leave")).bet).toMatchObject({
    participantCount: 0,
    options: [{ voteCount: 0 }, { voteCount: 0 }],
  });
  expect(await ana.money()).toEqual([100, 0, 0]);
  await expectRefusal(ana.act(bet, "leave"), 409, "not_joined");

  await ana.join(bet, 1);
  await world.skip(60_000);
  expect((await ana.read(bet)).viewer.undoUntil).toBeNull();
  await expectRefusal(ana.act(bet, "leave"), 409, "undo_expired");
});

test("nobody joins or leaves once betting has closed, early or by the clock", async () => {
  const early = await world.givenBet([0]);
  const late = await world.givenBet([0]);
  await early.creator.act(early.bet, "close");
  await expectRefusal(early.players[0].act(early.bet, "leave"), 409, "bet_closed");
  await expectRefusal(early.creator.join(early.bet, 0), 409, "bet_closed");
  await world.skip(HOUR);
  await expectRefusal(late.creator.join(late.bet, 0), 409, "bet_closed");
});

test("the 10,001st person is told that the bet is full", async () => {
  const { bet, creator } = await world.givenBet();
  const setCount = (participantCount) =>
    world.deps.db.update(bets).set({ participantCount }).where(eq(bets.id, bet.id));
  await setCount(10_000);
  await expect(creator.join(bet, 0)).rejects.toMatchObject({ status: 409, message: expect.stringContaining("10,000") });
  await setCount(0);
});
