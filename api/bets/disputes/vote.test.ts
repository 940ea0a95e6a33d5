import { expect, test } from "vitest";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const claim = { reason: "The street was dry", optionIndex: 1 };
const vote = async (player, bet, optionIndex) => (await player.act(bet, "vote", { optionIndex })).bet;
const inboxOf = async (player) =>
  (await player.api("GET /notifications")).notifications
    .map(({ exactKind }) => exactKind)
    .filter((kind) => kind !== "joined")
    .sort();
const pass = async (ms) => {
  await world.skip(ms);
  await world.runDueWork();
};

async function givenDispute() {
  const { creator, bet, players } = await world.givenBet([0, 1, 1]);
  const [ana, ben, cy] = players;
  await creator.rule(bet, 0);
  await cy.act(bet, "accept");
  await expectRefusal(cy.act(bet, "dispute", claim), 409, "already_accepted");
  await expectRefusal(ana.act(bet, "dispute", claim), 403);
  await expectRefusal(ben.act(bet, "dispute", { ...claim, optionIndex: 0 }), 400);
  await expectRefusal(vote(ben, bet, 1), 409, "not_disputed");
  await ben.act(bet, "dispute", claim, "dispute-key-1");
  return { creator, bet, ana, ben, cy };
}

test("a dispute opens one vote, clears acceptances and hides its author from visitors", async () => {
  const { creator, bet, ben, cy } = await givenDispute();
  expect((await ben.act(bet, "dispute", claim, "dispute-key-1")).bet.dispute).toMatchObject({
    votesCast: 2,
    voterCount: 4,
  });
  expect(await cy.read(bet)).toMatchObject({
    dispute: { by: { id: ben.id }, reason: claim.reason },
    viewer: { accepted: false, canDispute: false, voteNeeded: true, vote: null },
  });
  await expectRefusal(cy.act(bet, "dispute", claim), 409, "bet_disputed");
  await expectRefusal(creator.act(bet, "unresolve"), 409, "bet_disputed");
  await expectRefusal(vote(await world.player(), bet, 0), 403);
  const seen = await world.visitor("GET /bets/{id}", { params: { id: bet.id } });
  expect(seen.dispute).toMatchObject({ by: null, reason: null });
});

test("the vote waits for the creator's answer, then upholds", async () => {
  const { creator, bet, ana, cy } = await givenDispute();
  await vote(ana, bet, 0);
  expect((await vote(cy, bet, 1)).status).toBe("disputed");
  expect(await vote(creator, bet, 0)).toMatchObject({ final: true, dispute: { verdict: "upheld" } });
  expect(await ana.money()).toEqual([120, 0, 0]);
  await expectRefusal(vote(cy, bet, 0), 409, "vote_ended");
});

test("an overturned ruling is paid again, and the timeline tells how", async () => {
  const { creator, bet, ana, ben, cy } = await givenDispute();
  await vote(ana, bet, 0);
  await vote(ana, bet, 1);
  await vote(cy, bet, 1);
  expect(await vote(creator, bet, 0)).toMatchObject({
    final: true,
    winningOption: { id: 1 },
    dispute: { verdict: "overturned", ruledOption: { id: 0 } },
  });
  expect([await ana.money(), await ben.money()]).toEqual([
    [90, 0, 0],
    [105, 0, 0],
  ]);
  const { events } = await ben.api("GET /bets/{id}/timeline", { params: { id: bet.shareCode }, query: { limit: 3 } });
  expect(events).toMatchObject([
    { kind: "finalized" },
    { kind: "overturned", option: 1 },
    { kind: "voted", actor: { id: creator.id } },
  ]);
});

test("silent voters are reminded, and with no majority all are refunded and told once", async () => {
  const { bet, ana, ben, cy } = await givenDispute();
  await vote(cy, bet, null);
  await pass(2 * DAY);
  expect(await ana.money()).toEqual([90, 0, 30]);
  await pass(DAY);
  expect(await ben.read(bet)).toMatchObject({
    cancellation: { cause: "no_verdict" },
    dispute: { verdict: "refunded" },
  });
  expect(await ana.money()).toEqual([100, 0, 0]);
  expect(await inboxOf(ana)).toEqual(["dispute", "result", "verdict", "vote_needed"]);
  expect(await inboxOf(cy)).toEqual(["dispute", "result", "verdict"]);
});

test("a silent creator is reminded on days 0, 1, 3 and 6, and afresh when the date moves", async () => {
  const { creator, bet } = await world.givenBet([0]);
  const counts = [];
  for (const ms of [HOUR, DAY, DAY, DAY, 2 * DAY, DAY]) {
    await pass(ms);
    counts.push((await inboxOf(creator)).length);
  }
  expect(counts).toEqual([1, 2, 2, 3, 3, 4]);
  await creator.edit(bet, { resolveBy: world.inMs(2 * DAY) });
  await pass(2 * DAY);
  expect(await inboxOf(creator)).toEqual(Array(5).fill("needs_ruling"));
});

test("a week of missed reminders makes one, then the refund; a bet nobody joined makes none", async () => {
  const { creator, bet } = await world.givenBet([0]);
  const empty = await world.givenBet();
  await pass(6.5 * DAY);
  expect(await inboxOf(creator)).toEqual(["needs_ruling"]);
  expect(await inboxOf(empty.creator)).not.toContain("needs_ruling");
  await pass(DAY);
  expect((await creator.read(bet)).cancellation.cause).toBe("never_ruled");
});

test("a creator who rules for herself cannot block the four who agree", async () => {
  const { creator, bet, players } = await world.givenBet([1, 1, 1, 1], { optionIndex: 0 });
  await creator.rule(bet, 0);
  await players[0].act(bet, "dispute", claim);
  for (const player of players.slice(1)) await vote(player, bet, 1);
  expect(await vote(creator, bet, 0)).toMatchObject({ final: true, dispute: { verdict: "overturned" } });
  expect(await players[0].money()).toEqual([102.5, 0, 0]);
  expect(await creator.money()).toEqual([90, 0, 0]);
});

test("winners alone do not outvote a creator who does not play", async () => {
  const { creator, bet, players } = await world.givenBet([1, 1, 0]);
  await creator.rule(bet, 0);
  await players[0].act(bet, "dispute", claim);
  expect((await vote(players[1], bet, 1)).dispute.outlook).toEqual({ verdict: "refunded", option: null, result: null });
});

async function givenHeldRefunds() {
  const { creator, bet, players } = await world.givenBet([1, 0], { outcomes: ["A", "B", "C"], optionIndex: 0 });
  expect(await creator.rule(bet, 2)).toMatchObject({ status: "resolved", final: false, awaitingAcceptance: 2 });
  for (const person of [creator, ...players]) expect(await person.money()).toEqual([90, 0, 10]);
  await world.expectCleanAudit();
  return { creator, bet, players };
}

test("a player who rules for an option that nobody picked can be disputed, and the real winner is paid", async () => {
  const { creator, bet, players } = await givenHeldRefunds();
  const [winner, loser] = players;
  expect((await winner.read(bet)).viewer).toMatchObject({ outcome: "refunded", canAccept: true, canDispute: true });
  expect((await creator.read(bet)).viewer).toMatchObject({ canDispute: false, canTakeBack: true });
  expect((await winner.api("GET /notifications")).notifications[0].title).toBe(
    "Creator ruled that nobody won: your $10.00 refund is held",
  );
  await winner.act(bet, "dispute", claim);
  await vote(loser, bet, 1);
  await vote(creator, bet, 2);
  expect(await winner.money()).toEqual([120, 0, 0]);
  expect(await creator.money()).toEqual([90, 0, 0]);
});

test.each([
  ["every other player accepts", ({ bet, players }) => Promise.all(players.map((each) => each.act(bet, "accept")))],
  ["the hold ends", () => pass(3 * DAY)],
  [
    "the ruling is taken back and the bet cancelled",
    async ({ creator, bet }) => {
      await creator.act(bet, "unresolve");
      expect(await creator.money()).toEqual([90, 10, 0]);
      await creator.act(bet, "cancel", {});
    },
  ],
])("held refunds can be spent once %s", async (_name, finish) => {
  const given = await givenHeldRefunds();
  await finish(given);
  for (const person of [given.creator, ...given.players]) expect(await person.money()).toEqual([100, 0, 0]);
});
