import { expect, test } from "vitest";
import { block, invite, makeFriends } from "../../tests/support/friends.ts";
import { createPool, game, joinGroup, playPool } from "../../tests/support/groups.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();

const titlesOf = async (player, kind) =>
  (await player.api("GET /notifications")).notifications
    .filter(({ exactKind }) => exactKind === kind)
    .map(({ title }) => title);
const lastCallsOf = (...players) =>
  Promise.all(players.map(async (player) => (await titlesOf(player, "closing_soon")).length));

/** As on two replicas. */
async function pass(ms = 0) {
  await world.skip(ms);
  await Promise.all([world.runDueWork(), world.runDueWork()]);
}

async function groupOf(organiser, ...members) {
  const { group } = await organiser.api("POST /groups", { body: { name: "Sunday league" } });
  for (const member of members) await joinGroup(member, group);
  return group;
}

test("a last call goes once to those who are invited or in the group, and could still pick", async () => {
  const [ana, invited, member, picked, muted, judge, blocked] = await world.players(7);
  await makeFriends(ana, invited, member);
  const group = await groupOf(ana, member, picked, muted, judge, blocked);
  await muted.api("PUT /groups/{id}/muted", { params: { id: group.id }, body: { muted: true } });
  const bet = await ana.create({ groupId: group.id, judgeId: judge.id, deadline: world.inMs(DAY) });
  await invite(ana, bet, invited, member);
  await picked.join(bet, 0);
  await block(blocked, ana);

  await pass(20 * HOUR);
  expect(await lastCallsOf(invited, member)).toEqual([0, 0]);
  await pass(HOUR);
  await pass(HOUR);
  expect(await lastCallsOf(invited, member, ana, picked, muted, judge, blocked)).toEqual([1, 1, 0, 0, 0, 0, 0]);
});

test("a moved deadline moves the last call, and a bet that has closed gets none", async () => {
  const [ana, ben] = await world.players(2);
  const groupId = (await groupOf(ana, ben)).id;
  const [moved, closed] = [await ana.create({ groupId }), await ana.create({ groupId, optionIndex: 0 })];
  await ana.edit(moved, { deadline: world.inMs(DAY) });
  await ana.act(closed, "close");
  await pass(45 * MINUTE);
  expect(await lastCallsOf(ben)).toEqual([0]);
  await pass(21 * HOUR);
  expect(await lastCallsOf(ben)).toEqual([1]);
});

test("a pool calls its players before each round, and the rest of its group before the first alone", async () => {
  const [ana, player, member] = await world.players(3);
  const groupId = (await groupOf(ana, player, member)).id;
  const rounds = [24, 48].map((hours) => ({ ...game(world, hours), round: `After ${hours} hours` }));
  await playPool(player, await createPool(ana, rounds, { groupId }), {});
  await pass(22 * HOUR);
  await pass(DAY);
  expect(await titlesOf(player, "picks_due")).toHaveLength(2);
  expect(await lastCallsOf(player, member)).toEqual([0, 1]);
});

test("a creator hears of each join once, and of joins that come together in one notification", async () => {
  const { creator, bet } = await world.givenBet([0, 1, 0]);
  const [late, undone] = [await world.player("Late"), await world.player("Undone")];
  await pass();
  await creator.join(bet, 0);
  await undone.join(bet, 0);
  await undone.act(bet, "leave");
  await pass();
  await late.join(bet, 1);
  await pass();
  // By now the job reads a whole day's events again.
  await creator.edit(bet, { deadline: world.inMs(DAY) });
  await pass(2 * HOUR);
  expect(await titlesOf(creator, "joined")).toEqual(["Late joined your bet", "Player 3 and 2 others joined your bet"]);
});

test("a creator hears of others' comments, unless they come from across a block", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  await block(creator, players[1]);
  for (const author of [creator, ...players]) await author.act(bet, "comments", { text: "Hello" });
  expect(await titlesOf(creator, "commented")).toEqual(["Player 1 commented on your bet"]);
});
