import { expect, test } from "vitest";
import { block, makeFriends } from "../../../tests/support/friends.ts";
import { deleteAccount } from "../../../tests/support/own-account.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { suspendCommand } from "../../cli/moderation.ts";

const world = worldForFile();
const inbox = async ({ api }) => (await api("GET /notifications")).notifications.map(({ exactKind }) => exactKind);
const waiting = async ({ api }) => (await api("GET /bets/my", { query: { needsMe: "true" } })).bets.map(({ id }) => id);
const challenge = (creator, opponent?, more = {}) =>
  creator.create({ wager_amount: 30, pick: 0, challenge: { stake: 10, opponentId: opponent?.id }, ...more });

async function givenJudgedBet() {
  const [creator, judge, ana] = await world.players(3);
  const bet = await creator.create({ judgeId: judge.id, pick: 0 });
  await ana.join(bet, 1);
  return { creator, judge, ana, bet };
}

test("a challenge is taken by its opponent alone, on the other side, and the winner gets both stakes", async () => {
  const [creator, opponent, friend] = await world.players(3);
  const bet = await challenge(creator, opponent);
  expect([await inbox(opponent), await waiting(opponent)]).toEqual([["challenged"], [bet.id]]);
  await makeFriends(creator, friend, opponent);
  for (const { api } of [friend, opponent]) expect((await api("GET /bets/suggested")).total).toBe(0);
  const seen = await world.visitor("GET /bets/{id}", { params: { id: bet.id } });
  expect(seen.challenge).toEqual({ stake: 10, option: 1, isOpenToAll: false, opponent: null });
  await expectRefusal(friend.join(bet, 1), 409, "not_your_challenge");
  await expectRefusal(creator.join(bet, 1), 409, "already_joined");
  await expectRefusal(opponent.join(bet, 0), 400);

  await opponent.join(bet, 1, "accept");
  await opponent.join(bet, 1, "accept");
  expect(await creator.read(bet)).toMatchObject({
    status: "pending",
    resolveBy: bet.resolveBy,
    optionStakes: [30, 10],
  });
  expect([(await inbox(creator))[0], await waiting(creator)]).toEqual(["challenge_accepted", []]);
  await expectRefusal(opponent.act(bet, "leave"), 409, "bet_closed");
  await expectRefusal(opponent.act(bet, "decline"), 409, "already_joined");
  await expectRefusal(creator.act(bet, "reopen", { deadline: world.inMs(DAY) }), 409, "cannot_reopen");
  await creator.act(bet, "resolve", { result: 1 });
  expect([await creator.money(), await opponent.money()]).toEqual([
    [70, 0, 0],
    [130, 0, 0],
  ]);
});

test("of all who take an open challenge at once, one gets it", async () => {
  const [creator, ...takers] = await world.players(6);
  const bet = await challenge(creator);
  const answers = await Promise.allSettled(takers.map((taker) => taker.join(bet, 1)));
  expect(answers.map(({ reason }) => reason?.code ?? "ok").sort()).toEqual([...Array(4).fill("bet_closed"), "ok"]);
  const winner = takers[answers.findIndex(({ status }) => status === "fulfilled")];
  expect(await creator.read(bet)).toMatchObject({ totalPot: 40, challenge: { opponent: { id: winner.id } } });
});

test.each([
  ["declined", ({ opponent, bet }) => opponent.act(bet, "decline"), "declined"],
  ["left by a deleted opponent", ({ opponent }) => deleteAccount(opponent), "declined"],
  ["undone", ({ creator, bet }) => creator.act(bet, "leave"), "creator"],
  ["closed untaken", ({ creator, bet }) => creator.act(bet, "close"), "nobody_joined"],
  ["untaken at its deadline", () => world.skip(HOUR).then(world.runDueWork), "nobody_joined"],
])("a challenge that is %s is refunded", async (_how, end, exactCause) => {
  const [creator, opponent] = await world.players(2);
  const bet = await challenge(creator, opponent);
  await end({ creator, opponent, bet });
  expect(await creator.read(bet)).toMatchObject({ status: "cancelled", cancellation: { exactCause } });
  expect(await creator.money()).toEqual([100, 0, 0]);
});

test("nobody across a block, missing or already in the bet can be its judge or opponent", async () => {
  const [creator, pest, ana] = await world.players(3);
  await block(pest, creator);
  for (const someone of [creator, pest, { id: "usr_nobody" }]) {
    await expect(creator.create({ judgeId: someone.id })).rejects.toMatchObject({ status: 400, field: "judgeId" });
    await expect(challenge(creator, someone)).rejects.toMatchObject({ status: 400, field: "challenge" });
  }
  await expect(challenge(creator, ana, { judgeId: ana.id })).rejects.toThrow(/judge cannot play/);
});

test("a judge is named before anyone else joins, is seen first, and only they can undo it", async () => {
  const [creator, judge, ana] = await world.players(3);
  const bet = await creator.create({ pick: 0 });
  await creator.edit(bet, { judgeId: judge.id });
  expect((await world.visitor("GET /bets/{id}", { params: { id: bet.id } })).judge.name).toBe(judge.user.display_name);
  await expectRefusal(ana.act(bet, "join", { pick: 1, judgeId: null }), 409, "judge_changed");
  await ana.act(bet, "join", { pick: 1, judgeId: judge.id });
  await expectRefusal(judge.join(bet, 0), 409, "is_judge");
  for (const judgeId of [null, ana.id]) await expectRefusal(creator.edit(bet, { judgeId }), 403);

  expect((await judge.act(bet, "decline")).bet.judge).toBeNull();
  expect(await inbox(ana)).toEqual(["judge_left"]);
  await expect(creator.edit(bet, { judgeId: ana.id })).rejects.toThrow(/is playing/);
  await expectRefusal(creator.edit(bet, { judgeId: judge.id }), 409, "judge_too_late");
  await judge.join(bet, 0);
});

test("a judge is reminded, rules and answers a dispute in the creator's place", async () => {
  const { creator, judge, ana, bet } = await givenJudgedBet();
  await world.skip(HOUR);
  await world.runDueWork();
  expect([await inbox(judge), await inbox(creator)]).toEqual([["needs_ruling", "named_judge"], ["joined"]]);
  expect([await waiting(judge), await waiting(creator)]).toEqual([[bet.id], []]);
  await expectRefusal(creator.act(bet, "resolve", { result: 0 }), 403);
  await expectRefusal(creator.act(bet, "cancel"), 403);
  await expectRefusal(creator.create({ repostOf: bet.id }), 403);
  await expectRefusal(creator.act(bet, "reopen", { deadline: world.inMs(DAY) }), 403);

  await judge.act(bet, "resolve", { result: 1 });
  await expectRefusal(creator.act(bet, "unresolve"), 403);
  await expectRefusal(judge.act(bet, "decline"), 409, "already_resolved");
  const disputed = (await creator.act(bet, "dispute", { reason: "It rained", result: 0 })).bet;
  expect(disputed.dispute).toMatchObject({ voterCount: 3, votesCast: 2, creatorAnswered: false });
  await ana.act(bet, "vote", { result: 1 });
  expect((await judge.act(bet, "vote", { result: 1 })).bet.dispute.verdict).toBe("upheld");
  expect(await ana.money()).toEqual([110, 0, 0]);
});

test.each([
  ["deletes their account", (judge) => deleteAccount(judge)],
  ["is suspended", (judge) => suspendCommand(world.deps, judge.id)],
])("when a judge %s, the creator rules", async (_how, leave) => {
  const { creator, judge, bet } = await givenJudgedBet();
  await leave(judge);
  expect(await creator.rule(bet, 0)).toMatchObject({ judge: null, status: "resolved" });
});

test("a creator cannot get past the judge by deleting their account", async () => {
  const { creator, judge, ana, bet } = await givenJudgedBet();
  await judge.act(bet, "close");
  await deleteAccount(creator);
  expect((await ana.read(bet)).status).toBe("pending");
  expect((await judge.act(bet, "decline")).bet.status).toBe("cancelled");
  expect(await ana.money()).toEqual([100, 0, 0]);
});

test("being named puts a bet in your own list, and not on your profile", async () => {
  const { creator, judge, bet } = await givenJudgedBet();
  expect((await judge.api("GET /bets/my")).bets).toMatchObject([{ id: bet.id, viewer: { isJudge: true } }]);
  expect((await creator.api("GET /users/{id}/bets", { params: { id: judge.id } })).total).toBe(0);
  await block(judge, creator);
  expect((await judge.act(bet, "decline")).bet.judge).toBeNull();
});

test("a judge's record counts what they did, and not a bet that they ignored", async () => {
  const { creator, judge, bet } = await givenJudgedBet();
  await creator.create({ judgeId: judge.id, pick: 0 });
  await judge.act(bet, "close");
  await judge.act(bet, "cancel");
  await world.skip(8 * DAY);
  await world.runDueWork();
  const recordOf = async ({ id }) => (await creator.api("GET /users/{id}/profile", { params: { id } })).asCreator;
  expect(await recordOf(judge)).toEqual({ lateCancellations: 1, overturned: 0, neverRuled: 0 });
  expect(await recordOf(creator)).toEqual({ lateCancellations: 0, overturned: 0, neverRuled: 0 });
});
