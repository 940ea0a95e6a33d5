import { expect, test } from "vitest";
import { about, block, friendIds, inboxKinds, invite, makeFriends } from "../../../tests/support/friends.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { suspend } from "../../accounts/suspension.ts";

const world = worldForFile();
const suggestedTo = async (player) =>
  (await player.api("GET /bets/suggested")).bets.map(({ question, invitedBy }) => [question, invitedBy?.id]);
const inviteesOf = async (player, { id }, search?) =>
  (await player.api("GET /bets/{id}/invitees", { params: { id }, query: { search } })).people;
const inviterOf = async (player, { id }) =>
  (await player.api("GET /bets/{id}/inviter", { params: { id } })).inviter?.id;
const joinAndBefriend = (player, bet, key?) => player.act(bet, "join", { optionIndex: 0, befriend: true }, key);

/** Two people who have shared a bet and are not friends, and a new bet by the first. */
async function givenAcquaintances() {
  const [ana, ben] = (await world.givenBet([0, 1])).players;
  return { ana, ben, bet: await ana.create({ question: "New", visibility: "link" }) };
}

test("joining a bet that you were invited to makes no friends unless you ask", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  await invite(ana, bet, ben);
  await ben.join(bet, 0);
  await ben.act(bet, "leave");
  await ben.act(bet, "join", { optionIndex: 0, befriend: false });
  expect([await friendIds(ben), await inboxKinds(ana)]).toEqual([[], []]);
});

test("only the inviter who is named is befriended, also when the join is repeated", async () => {
  const { creator: friend, players } = await world.givenBet([0, 1, 0]);
  const [ana, ben, cy] = players;
  await makeFriends(friend, ben);
  const bet = await friend.create();
  await invite(friend, bet, ben);
  expect(await inviterOf(ben, bet)).toBeUndefined();
  await invite(ana, bet, ben);
  await invite(cy, bet, ben);
  expect(await inviterOf(ben, bet)).toBe(ana.id);
  for (const _try of [1, 2]) await joinAndBefriend(ben, bet, "key");
  expect(await friendIds(ben)).toEqual([friend.id, ana.id]);
});

test("inviting says what became of each person, and a block reads like a suspension", async () => {
  const { creator, players } = await world.givenBet([0, 0, 0, 0, 0, 0, 0]);
  const [ana, fresh, dismisser, joiner, suspended, blocker, blockedByCreator] = players;
  const bet = await creator.create();
  await invite(ana, bet, dismisser);
  await dismisser.act(bet, "invitations/dismiss");
  await joiner.join(bet, 0);
  await suspend(world.deps.db, suspended.id);
  await block(blocker, ana);
  await block(creator, blockedByCreator);

  const outcomes = [
    { id: fresh.id, outcome: "invited" },
    { id: dismisser.id, outcome: "already_invited" },
    ...[joiner, creator].map(({ id }) => ({ id, outcome: "joined" })),
    ...[suspended, blocker, blockedByCreator].map(({ id }) => ({ id, outcome: "unavailable" })),
  ];
  const body = { userIds: outcomes.map(({ id }) => id) };
  expect(await ana.act(bet, "invitees", body)).toEqual({ people: outcomes });
  expect(await inboxKinds(fresh)).toEqual(["invited"]);
  expect(await dismisser.api("GET /notifications")).toMatchObject({ total: 1, unread: 0 });

  const plain = await world.request("POST", `/api/bets/${bet.id}/invitations`, { token: ana.token, body });
  expect(plain).toMatchObject({ status: 204, text: "" });
});

test("joining with befriend makes you the inviter's friend, and tells you both", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  await Promise.all([invite(ana, bet, ben), invite(ana, bet, ben, ben)]);
  expect(await suggestedTo(ben)).toEqual([["New", ana.id]]);
  expect(await friendIds(ana)).toEqual([]);

  const stranger = await world.player();
  await Promise.all([joinAndBefriend(ben, bet), joinAndBefriend(stranger, bet)]);
  expect([await friendIds(ana), await friendIds(ben)]).toEqual([[ben.id], [ana.id]]);
  expect([await inboxKinds(ana), await inboxKinds(ben)]).toEqual([["friend_added"], ["friend_added", "invited"]]);
  expect(await suggestedTo(ben)).toEqual([]);
});

test("a join that is refused makes no friends", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  await invite(ana, bet, ben);
  await ben.api("POST /wallet/withdraw", { body: { amount: 90 } });
  await expectRefusal(joinAndBefriend(ben, bet), 409, "insufficient_funds");
  expect(await friendIds(ana)).toEqual([]);
});

test("an old invitation does not undo a removal", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  await makeFriends(ana, ben);
  await invite(ana, bet, ben);
  await ana.api("DELETE /friends/{id}", about(ben));
  await joinAndBefriend(ben, bet);
  expect(await friendIds(ana)).toEqual([]);
});

test("a stranger among the invited refuses the whole call, and so does a closed bet", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  await expectRefusal(invite(ana, bet, ben, await world.player()), 403);
  await world.skip(2 * HOUR);
  await expectRefusal(invite(ana, bet, ben), 409, "bet_closed");
  expect(await inboxKinds(ben)).toEqual([]);
});

test("an invitation across a block never arrives", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  await block(ben, ana);
  await invite(ana, bet, ben);
  expect([await inboxKinds(ben), await suggestedTo(ben)]).toEqual([[], []]);
  expect(await inviteesOf(ana, bet)).toMatchObject([{ name: "Creator" }]);
});

test("people to invite are friends, then fellow players, then those already in", async () => {
  const { ana, ben, bet } = await givenAcquaintances();
  const zoe = await world.player("Zoë");
  await makeFriends(ana, zoe);
  await invite(ana, bet, zoe);
  await ben.join(bet, 0);
  expect(await inviteesOf(ana, bet)).toMatchObject([
    { id: zoe.id, isFriend: true, status: "invited" },
    { name: "Creator", isFriend: false, status: null },
    { id: ben.id, status: "joined" },
  ]);
  expect(await inviteesOf(ana, bet, "zoe")).toMatchObject([{ id: zoe.id }]);
});

test("suggestions are invitations, then friends' listed bets, until dismissed or closed", async () => {
  const [ana, ben] = await world.players(2);
  await makeFriends(ana, ben);
  const invited = await ana.create({ question: "invited" });
  await ana.create({ question: "link", visibility: "link" });
  await ana.create({ question: "friends" });
  await invite(ana, invited, ben);
  expect(await suggestedTo(ben)).toEqual([
    ["invited", ana.id],
    ["friends", undefined],
  ]);
  await ben.act(invited, "invitations/dismiss");
  await invite(ana, invited, ben);
  expect(await suggestedTo(ben)).toEqual([["friends", undefined]]);
  await world.skip(2 * HOUR);
  expect(await suggestedTo(ben)).toEqual([]);
});

test("friend activity counts a week of friends' bets and joins that the caller may find", async () => {
  const [ana, ben, stranger] = await world.players(3);
  await makeFriends(ana, ben);
  for (const visibility of ["link", "friends", "public"]) {
    await ben.create({ visibility });
    await ben.join(await stranger.create({ visibility }), 0);
  }
  await world.skip(6 * DAY);
  expect(await ana.api("GET /friends/activity")).toEqual({ bets: 2, joins: 1 });
  await world.skip(DAY);
  expect(await ana.api("GET /friends/activity")).toEqual({ bets: 0, joins: 0 });
});
