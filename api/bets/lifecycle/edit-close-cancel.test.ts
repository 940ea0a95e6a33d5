import { describe, expect, test } from "vitest";
import { DAY, expectRefusal, HOUR, MINUTE, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const after = (time, ms) => new Date(Date.parse(time) + ms).toISOString();

test("cancelling returns every stake, with a reason that all can see", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0, 1]);
  await expectRefusal(ana.act(bet, "cancel"), 403);
  await expectRefusal(creator.act(bet, "cancel", { reason: "x".repeat(2001) }), 400);
  await creator.act(bet, "cancel", { reason: "Rained off" });
  expect(await ana.read(bet)).toMatchObject({
    status: "cancelled",
    final: true,
    cancellation: { cause: "creator", reason: "Rained off" },
    viewer: { outcome: "refunded", payout: 10 },
  });
  expect(await ana.money()).toEqual([100, 0, 0]);
  await expectRefusal(creator.act(bet, "cancel"), 409);
});

test("the creator may change where a bet is listed, and never what it asks", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0]);
  expect(await creator.edit(bet, { category: "Work", visibility: "link" })).toMatchObject({
    category: "Work",
    visibility: "link",
  });
  await expectRefusal(ana.edit(bet, { category: "Sports" }), 403);
  await expect(creator.edit(bet, { question: "Else?" })).rejects.toMatchObject({ status: 400, field: "question" });
});

test("dates move later only, by 90 days in all", async () => {
  const { creator, bet } = await world.givenBet([0]);
  await expectRefusal(creator.edit(bet, { deadline: after(bet.deadline, -1) }), 400);
  const deadline = after(bet.deadline, 60 * DAY);
  expect(await creator.edit(bet, { deadline })).toMatchObject({ deadline, resolveBy: deadline });
  await expectRefusal(creator.edit(bet, { resolveBy: after(deadline, 30 * DAY + 1) }), 400);
  await creator.edit(bet, { resolveBy: after(deadline, 30 * DAY) });
  await world.skip(59 * DAY);
  await world.runDueWork();
  expect((await creator.read(bet)).status).toBe("active");
});

test("a closed bet never reopens, but its result can be put off", async () => {
  const { creator, bet } = await world.givenBet([0]);
  await world.skip(6 * DAY);
  await expectRefusal(creator.edit(bet, { deadline: world.inMs(DAY) }), 409, "bet_closed");
  await creator.edit(bet, { resolveBy: world.inMs(DAY) });
  await world.skip(7 * DAY);
  await world.runDueWork();
  expect((await creator.read(bet)).status).toBe("pending");
});

test("a bet past its deadline reads pending before any due work has run", async () => {
  const { creator, bet } = await world.givenBet([0]);
  await world.skip(HOUR);
  expect(await creator.read(bet)).toMatchObject({ status: "pending", closedAt: bet.deadline });
  expect((await creator.api("GET /bets/my", { query: { status: "pending" } })).total).toBe(1);
  expect((await creator.api("GET /bets/my", { query: { status: "active" } })).total).toBe(0);
});

test("a bet that nobody joined is cancelled at its deadline", async () => {
  const { creator, bet } = await world.givenBet([], { resolveBy: world.inMs(30 * DAY) });
  await world.skip(HOUR);
  await world.runDueWork();
  expect((await creator.read(bet)).cancellation.cause).toBe("nobody_joined");
});

test("after more than a week of downtime, an unruled bet is refunded in one pass and can no longer be ruled", async () => {
  const {
    creator,
    bet,
    players: [ana],
  } = await world.givenBet([0, 1]);
  await world.skip(7 * DAY + HOUR);
  await expectRefusal(creator.act(bet, "resolve", { winningOptionIndex: 0 }), 409);
  await world.runDueWork();
  expect((await ana.read(bet)).cancellation.cause).toBe("never_ruled");
  expect(await ana.money()).toEqual([100, 0, 0]);
});

const titlesOf = async (player) => (await player.api("GET /notifications")).notifications.map(({ title }) => title);

test("closing early brings the reminders and the refund forward, and the refund says why", async () => {
  const { creator, bet, players } = await world.givenBet([0], { deadline: world.inMs(60 * DAY) });
  const { bet: closed } = await creator.act(bet, "close");
  expect(await players[0].read(bet)).toMatchObject({
    deadline: bet.deadline,
    resolveBy: closed.closedAt,
    refundAt: after(closed.closedAt, 7 * DAY),
  });
  expect((await creator.edit(bet, { category: "Work" })).resolveBy).toBe(closed.closedAt);
  await world.runDueWork();
  expect(await titlesOf(creator)).toEqual(["Player 1 joined your bet"]);

  await world.skip(HOUR);
  await world.runDueWork();
  expect(await titlesOf(creator)).toEqual(["Your bet needs a ruling", "Player 1 joined your bet"]);
  await world.skip(7 * DAY);
  await world.runDueWork();
  expect(await titlesOf(players[0])).toEqual([
    "A bet was cancelled, because it was never ruled: your $10.00 is back in your wallet",
  ]);
});

test("closing early keeps a result date that the creator chose", async () => {
  const resolveBy = world.inMs(30 * DAY);
  const { creator, bet } = await world.givenBet([0], { resolveBy });
  expect((await creator.act(bet, "close")).bet).toMatchObject({ resolveBy, refundAt: bet.refundAt });
});

test("players are told when the refund date moves, which it can before the old deadline", async () => {
  const { creator, bet, players } = await world.givenBet([0], { deadline: world.inMs(60 * DAY) });
  await creator.act(bet, "close");
  const resolveBy = world.inMs(2 * DAY);
  expect(await creator.edit(bet, { resolveBy })).toMatchObject({ resolveBy, refundAt: after(resolveBy, 7 * DAY) });
  expect(await titlesOf(players[0])).toEqual(["Creator postponed the result, and with it the refund date"]);
});

test("a creator's reason for cancelling reaches the players, on one line", async () => {
  const { creator, bet, players } = await world.givenBet([0]);
  await creator.act(bet, "cancel", { reason: "Rained off.\nSorry!" });
  expect(await titlesOf(players[0])).toEqual([
    "A bet was cancelled by its creator (“Rained off. Sorry!”): your $10.00 is back in your wallet",
  ]);
});

describe("on a site with 20 minutes to rule", () => {
  const hurried = worldForFile({ RESOLVE_GRACE_SECONDS: "1200" });

  test("taking a ruling back, which puts the refund off, does not repeat the first reminder", async () => {
    const { creator, bet } = await hurried.givenBet([0, 1]);
    await creator.act(bet, "close");
    await hurried.skip(6 * MINUTE);
    await hurried.runDueWork();
    await creator.act(bet, "resolve", { winningOptionIndex: 0 });
    await creator.act(bet, "unresolve");
    await hurried.skip(6 * MINUTE);
    await hurried.runDueWork();
    const { notifications } = await creator.api("GET /notifications");
    expect(notifications.filter(({ kind }) => kind === "needs_ruling")).toHaveLength(1);
  });
});
