import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { previewRuling } from "../../contract/describe-payouts.ts";

const world = worldForFile();
const cases = JSON.parse(readFileSync(new URL("payout-cases.json", import.meta.url), "utf8"));
const guessing = (kind, more = {}) => ({ kind, outcomes: undefined, evidence_requirement: undefined, ...more });
const match = guessing("score", { sides: ["Lions", "Bears"] });
const timelineOf = async (player, { id }) => (await player.api("GET /bets/{id}/timeline", { params: { id } })).events;
const changePick = (player, { id }, pick) => player.api("PUT /bets/{id}/pick", { params: { id }, body: { pick } });

/** The first player is the creator, and the rest join in order. */
async function givenPicks(terms, [own, ...picks]) {
  const players = await world.players(picks.length + 1);
  const bet = await players[0].create({ ...terms, pick: own });
  for (const [place, pick] of picks.entries()) await players[place + 1].act(bet, "join", { pick });
  return { bet, players };
}

async function rule(ruler, bet, result) {
  await ruler.act(bet, "close");
  return (await ruler.act(bet, "resolve", { result })).bet;
}

test.each(cases)("payouts, and their preview: $name", async ({ bet: terms, picks, stakes, result, payouts }) => {
  const [creator, ...players] = await world.players(picks.length + 1);
  const bet = await creator.create(guessing(terms.kind, terms));
  for (const [place, pick] of picks.entries()) await players[place].act(bet, "join", { pick, stake: stakes?.[place] });
  const { named } = previewRuling((await creator.act(bet, "close")).bet, result);
  const ruled = (await creator.act(bet, "resolve", { result })).bet;
  expect(await Promise.all(players.map(async (player) => (await player.read(bet)).viewer.payout))).toEqual(payouts);
  expect(named.map(({ person, payoutCents }) => [person.id, payoutCents / 100])).toEqual(
    ruled.winners.map(({ id, payout }) => [id, payout]),
  );
});

test.each([
  [{ kind: "raffle" }, "kind", /must be one of/],
  [{ outcomes: [..."abcdef"] }, "outcomes", "Maximum 5 options allowed"],
  [{ kind: "list", outcomes: Array.from({ length: 65 }, (_, n) => `${n}`) }, "outcomes", "Maximum 64 options allowed"],
  [{ kind: "number" }, "outcomes", /takes no outcomes/],
  [{ unit: "kg" }, "unit", /takes no unit/],
  [guessing("score"), "sides", /two sides/],
  [guessing("score", { sides: ["Lions", " lions"] }), "sides", /different names/],
  [guessing("number", { optionIndex: 0 }), "optionIndex", /send pick/],
  [guessing("number", { maxStake: 20 }), "maxStake", /only on a bet with options/],
  [{ maxStake: 5 }, "maxStake", /below the lowest/],
  [{ maxStake: 51 }, "maxStake", /Maximum stake/],
  [{ maxStake: 20, hidden: true }, "hidden", /cannot be hidden/],
  [{ maxStake: 20, pick: 0, stake: 21 }, "stake", "The stake on this bet is $10.00 to $20.00."],
  [{ maxStake: 20, stake: 15 }, "pick", /needs a pick/],
  [{ challenge: { stake: 5 } }, "pick", /your own pick/],
  [{ challenge: { stake: 5 }, pick: 0, outcomes: [..."abc"] }, "challenge", /exactly two options/],
  [{ challenge: { stake: 5 }, pick: 0, hidden: true }, "hidden", /in a challenge/],
  [{ challenge: { stake: 0.5 }, pick: 0 }, "challenge", /Minimum stake/],
  [{ pick: 0, optionIndex: 1 }, "pick", /differ/],
])("a bet with %j is refused on %s", async (fields, field, cause) => {
  await expect((await world.player()).create(fields)).rejects.toMatchObject({
    status: 400,
    field,
    message: expect.stringMatching(cause instanceof RegExp ? cause : cause.replaceAll("$", "\\$")),
  });
});

test.each([
  [guessing("number"), 1.23456, /at most 4 decimals/],
  [guessing("number"), -1e11, /too large/],
  [guessing("number"), "3.4 kg", /asks for a number/],
  [guessing("date"), "2027-02-30", /February 2027 has 28 days/],
  [guessing("date"), 4, /asks for a date/],
  [match, [2, 1, 0], /two numbers/],
  [match, [1000, 0.5], /whole number from 0 to 999/],
  [{}, 0.5, /not one of this bet's options/],
  [{}, "0", /not one of this bet's options/],
  [{}, [], /option/],
])("on %j, %j is neither a pick nor a result", async (terms, answer, cause) => {
  const creator = await world.player();
  const bet = await creator.create(terms);
  const refusal = (field) => ({ status: 400, field, message: expect.stringMatching(cause) });
  await expect(creator.act(bet, "join", { pick: answer })).rejects.toMatchObject(refusal("pick"));
  await expect(creator.act(bet, "resolve", { result: answer })).rejects.toMatchObject(refusal("result"));
  expect(await creator.money()).toEqual([100, 0, 0]);
});

test("a guess of zero is a pick like any other, and the fields for indexes say that there are none", async () => {
  const { bet, players } = await givenPicks(guessing("number", { unit: "kg", hidden: false }), [0, 0, -2.5]);
  expect(await rule(players[0], bet, 0)).toMatchObject({
    terms: { unit: "kg" },
    options: [],
    participants: [],
    entries: [{ pick: 0, stake: 10 }, { pick: 0 }, { pick: -2.5 }],
    guesses: [
      { pick: -2.5, count: 1 },
      { pick: 0, count: 2 },
    ],
    result: 0,
    winningOption: { id: -1, text: "0 kg" },
    viewer: { pick: 0, option: -1, outcome: "won" },
  });
  expect((await players[2].act(bet, "accept", { winningOptionIndex: -1 })).bet.final).toBe(true);
});

test("your own stake defaults to the least, is shown by option, and comes back whole on undo", async () => {
  const [creator, ana, ben] = await world.players(3);
  const bet = await creator.create({ wager_amount: 5, maxStake: 40, pick: 0, stake: 19.99 });
  await ana.join(bet, 1);
  await expectRefusal(ben.act(bet, "join", { pick: 1, stake: 4.99 }), 400);
  await ben.act(bet, "join", { pick: 1, stake: 40 });
  expect(await ben.read(bet)).toMatchObject({ totalPot: 64.99, optionStakes: [19.99, 45], viewer: { stake: 40 } });
  expect((await ben.act(bet, "leave")).bet).toMatchObject({ totalPot: 24.99, optionStakes: [19.99, 5] });
  expect(await ben.money()).toEqual([100, 0, 0]);
  await expectRefusal(ana.act(await creator.create(), "join", { pick: 0, stake: 11 }), 400);
});

test("hidden picks can change until betting closes, and then only the last ones show", async () => {
  const { bet, players } = await givenPicks({ hidden: true }, [0, 0]);
  const [creator, ana] = players;
  expect((await changePick(ana, bet, 1)).bet).toMatchObject({
    picksHidden: true,
    options: [{ voteCount: 0 }, { voteCount: 0 }],
    optionStakes: [0, 0],
    participants: [],
    entries: [{ id: creator.id, pick: null }, { pick: null }],
    viewer: { pick: 1, option: 1 },
  });
  await world.skip(HOUR);
  expect(await creator.read(bet)).toMatchObject({
    picksHidden: false,
    options: [{ voteCount: 1 }, { voteCount: 1 }],
    participants: [{ option: 0 }, { option: 1 }],
  });
  expect((await timelineOf(creator, bet))[0]).toMatchObject({
    kind: "edited",
    exactKind: "pick_changed",
    answer: null,
  });
  await expectRefusal(changePick(ana, bet, 0), 409, "bet_closed");
  await expectRefusal(creator.act(bet, "reopen", { deadline: world.inMs(HOUR) }), 409, "cannot_reopen");
});

test("a pick that has been shown is final, and cancelling an open bet shows none", async () => {
  const shown = await givenPicks({}, [0]);
  await expectRefusal(changePick(shown.players[0], shown.bet, 1), 409, "pick_final");
  const { bet, players } = await givenPicks(match, [
    [1, 0],
    [2, 2],
  ]);
  expect((await players[0].act(bet, "cancel")).bet).toMatchObject({
    guesses: [],
    entries: [{ pick: null }, { pick: null }],
  });
});

test("whoever moves a hidden bet's deadline can no longer make or change a pick", async () => {
  const { bet, players } = await givenPicks(guessing("number"), [1, 2]);
  const [creator, ana] = players;
  await creator.edit(bet, { resolveBy: world.inMs(DAY) });
  await changePick(creator, bet, 3);
  expect((await creator.edit(bet, { deadline: world.inMs(2 * HOUR) })).viewer.isBarred).toBe(true);
  await expectRefusal(changePick(creator, bet, 4), 409, "barred");
  await creator.act(bet, "leave");
  await expectRefusal(creator.act(bet, "join", { pick: 4 }), 409, "barred");
  expect((await changePick(ana, bet, 5)).bet.viewer.pick).toBe(5);
});

test("a tie that a player rules is held for the winners too, who can overturn it", async () => {
  const { bet, players } = await givenPicks({}, [0, 1, 1]);
  const [creator, ana, ben] = players;
  expect(await rule(creator, bet, [1, 0, 1])).toMatchObject({
    result: [0, 1],
    winningOption: { id: 0, text: "Yes" },
    final: false,
    winnersAnswer: true,
    awaitingAcceptance: 2,
    viewer: { canDispute: false },
  });
  expect((await ana.api("GET /bets/my", { query: { needsMe: "true" } })).total).toBe(1);
  await expectRefusal(ana.act(bet, "accept", { result: 0 }), 409, "ruling_changed");
  const { dispute } = (await ana.act(bet, "dispute", { reason: "It stayed dry", result: 1 })).bet;
  expect(dispute.tally.map(({ result, option, votes }) => [result, option, votes])).toEqual([
    [0, 0, 0],
    [1, 1, 1],
    [[0, 1], -1, 1],
    [null, null, 0],
  ]);
  await ben.act(bet, "vote", { result: [1] });
  expect((await creator.act(bet, "vote", { result: [0, 1] })).bet).toMatchObject({ result: 1, final: true });
  expect(await ana.money()).toEqual([105, 0, 0]);
});

test("a tie with no losers is final once the winners accept, and at once if whoever ruled has no stake", async () => {
  const halfway = await givenPicks(guessing("number"), [2, 4]);
  expect((await rule(halfway.players[0], halfway.bet, 3)).final).toBe(false);
  expect((await halfway.players[1].act(halfway.bet, "accept")).bet.final).toBe(true);
  const { creator, bet } = await world.givenBet([0, 1]);
  expect((await rule(creator, bet, [0, 1])).final).toBe(true);
});

test("a voter may back a tie that nobody has named, and its row goes with its last vote", async () => {
  const { bet, players } = await givenPicks({ outcomes: [..."abc"] }, [0, 1, 2]);
  await rule(players[0], bet, 0);
  await players[1].act(bet, "dispute", { reason: "It was b", result: 1 });
  const rowsAfter = async (result) =>
    (await players[2].act(bet, "vote", { result })).bet.dispute.tally.map((row) => row.result);
  expect(await rowsAfter([2, 1])).toEqual([0, 1, 2, [1, 2], null]);
  expect(await rowsAfter(null)).toEqual([0, 1, 2, null]);
});

test("on a guess, voters back the ruling, the claim or none", async () => {
  const { bet, players } = await givenPicks(guessing("date"), ["2027-03-01", "2027-03-10", "2027-03-20"]);
  const [creator, ana, ben] = players;
  await rule(creator, bet, "2027-03-02");
  await expectRefusal(ana.act(bet, "dispute", { reason: "No", result: "2027-03-02" }), 400);
  await ana.act(bet, "dispute", { reason: "It was the ninth", result: "2027-03-09" });
  await expectRefusal(ben.act(bet, "vote", { result: "2027-03-20" }), 400);
  await ben.act(bet, "vote", { result: "2027-03-09" });
  expect((await creator.act(bet, "vote", { result: null })).bet).toMatchObject({
    result: "2027-03-09",
    dispute: { verdict: "overturned", ruledOption: { id: -1, text: "Mar 2, 2027" } },
    winners: [{ id: ana.id, payout: 30 }],
  });
});

test("a closed bet can be reopened within 90 days, for everyone but whoever reopened it", async () => {
  const { creator, bet, players } = await world.givenBet([0]);
  const reopen = (ms) => creator.act(bet, "reopen", { deadline: world.inMs(ms) });
  await expectRefusal(reopen(DAY), 409, "bet_open");
  await world.skip(2 * HOUR);
  await expectRefusal(reopen(91 * DAY), 400);
  await expectRefusal(reopen(-1), 400);
  const reopened = (await reopen(DAY)).bet;
  expect(reopened).toMatchObject({ status: "active", closedAt: null, resolveBy: reopened.deadline });
  expect((await players[0].api("GET /notifications")).notifications[0].title).toBe("Creator reopened betting");
  await expectRefusal(creator.join(bet, 1), 409, "barred");
  await (await world.player()).join(bet, 1);

  await world.skip(DAY);
  await world.runDueWork();
  const reminders = (await creator.api("GET /notifications")).notifications;
  expect(reminders.map(({ exactKind }) => exactKind)).toEqual(["joined", "needs_ruling", "needs_ruling"]);
  await creator.act(bet, "resolve", { result: 0 });
  await expectRefusal(reopen(DAY), 409, "already_resolved");
});
