import { expect, test } from "vitest";
import { about, ask, block, friendIds, inboxKinds, makeFriends } from "../../tests/support/friends.ts";
import { DAY, expectRefusal, HOUR, MINUTE, worldForFile } from "../../tests/support/world.ts";
import { startSession } from "../accounts/sessions/sessions.ts";
import { suspend, unsuspend } from "../accounts/suspension.ts";

const world = worldForFile();
const none = { received: [], sent: [] };
const requestsOf = (player) => player.api("GET /friends/requests");

test("an accepted request makes friends of both, until either removes the other", async () => {
  const [ana, ben] = await world.players(2);
  expect(await ask(ana, ben)).toEqual({ friendshipStatus: "pending" });
  expect(await requestsOf(ben)).toMatchObject({ received: [{ id: ana.id }], sent: [] });
  await expectRefusal(ana.api("POST /friends/requests/{id}/accept", about(ben)), 409, "no_request");

  for (const _ of [1, 2]) await ben.api("POST /friends/requests/{id}/accept", about(ana));
  expect([await friendIds(ana), await friendIds(ben)]).toEqual([[ben.id], [ana.id]]);
  expect([await inboxKinds(ana), await inboxKinds(ben)]).toEqual([["friend_added"], ["friend_request"]]);
  expect(await requestsOf(ana)).toEqual(none);

  await ben.api("DELETE /friends/{id}", about(ana));
  expect([await friendIds(ana), await friendIds(ben)]).toEqual([[], []]);
});

test("requests that cross at the same moment become a friendship", async () => {
  const [ana, ...others] = await world.players(6);
  await Promise.all(others.flatMap((other) => [ask(ana, other), ask(other, ana)]));
  expect(await friendIds(ana)).toHaveLength(5);
  expect(await requestsOf(ana)).toEqual(none);
});

test("asking again after withdrawing or being declined notifies once a week", async () => {
  const [ana, ben] = await world.players(2);
  await Promise.all([ask(ana, ben), ask(ana, ben)]);
  await ana.api("DELETE /friends/requests/{id}", about(ben));
  await expectRefusal(ben.api("POST /friends/requests/{id}/accept", about(ana)), 409, "no_request");
  await ask(ana, ben);
  await ben.api("POST /friends/requests/{id}/decline", about(ana));
  expect(await requestsOf(ana)).toEqual(none);
  expect(await inboxKinds(ben)).toEqual(["friend_request"]);

  await world.skip(7 * DAY);
  await ask(ana, ben);
  expect(await inboxKinds(ben)).toEqual(["friend_request", "friend_request"]);
});

test("a blocked person's request looks sent, and never arrives", async () => {
  const [ana, ben] = await world.players(2);
  await makeFriends(ana, ben);
  await block(ana, ben);
  expect(await friendIds(ben)).toEqual([]);

  expect(await ask(ben, ana)).toEqual({ friendshipStatus: "pending" });
  expect((await requestsOf(ben)).sent).toMatchObject([{ id: ana.id }]);
  expect(await requestsOf(ana)).toEqual(none);
  expect(await inboxKinds(ana)).toEqual([]);
  await expectRefusal(ask(ana, ben), 409, "person_blocked");
  await expectRefusal(ana.api("POST /friends/requests/{id}/accept", about(ben)), 409, "no_request");

  await ben.api("DELETE /friends/blocks/{id}", about(ana));
  expect((await ana.api("GET /friends/blocks")).people).toMatchObject([{ id: ben.id }]);
  await ana.api("DELETE /friends/blocks/{id}", about(ben));
  expect(await requestsOf(ana)).toEqual(none);
  await makeFriends(ben, ana);
  expect(await friendIds(ana)).toEqual([ben.id]);
});

test("a block wins over an acceptance at the same moment", async () => {
  const [ana, ...others] = await world.players(6);
  for (const other of others) await ask(ana, other);
  await Promise.allSettled(others.flatMap((other) => [ask(other, ana), block(ana, other)]));
  expect(await friendIds(ana)).toEqual([]);
});

test("nobody befriends themselves, or someone who does not exist", async () => {
  const ana = await world.player();
  await expectRefusal(ask(ana, ana), 400);
  await expectRefusal(ask(ana, { user: { id: "usr_nobody" } }), 404);
});

test("a friend is online for 2 minutes, and has completed the bets that they won or lost", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  await creator.rule(bet, 0);
  await players[0].join(await creator.create(), 0);
  await makeFriends(creator, ...players);
  await world.skip(3 * MINUTE);
  await players[1].wallet();
  await world.runDueWork();

  const list = (query) => creator.api("GET /friends", { query });
  expect(await list({})).toMatchObject({
    friends: [
      { name: "Player 1", isOnline: false, betsCompleted: 1 },
      { name: "Player 2", isOnline: true, betsCompleted: 1 },
    ],
    counts: { all: 2, online: 1, recent: 2 },
  });
  expect(await list({ filter: "online" })).toMatchObject({ friends: [{ name: "Player 2" }], total: 1 });
  expect(await list({ filter: "recent", since: world.inMs(-2 * MINUTE) })).toMatchObject({ total: 1 });
  await world.skip(25 * HOUR);
  expect((await list({})).counts).toEqual({ all: 2, online: 0, recent: 0 });
});

test("a friend's count of bets leaves out those that the viewer may not find, as their profile does", async () => {
  const [ana, ben] = await world.players(2);
  await makeFriends(ana, ben);
  const stranger = await world.player();
  for (const visibility of ["link", "friends", "public"]) {
    const bet = await stranger.create({ visibility, optionIndex: 1 });
    await ben.join(bet, 0);
    await stranger.rule(bet, 0);
  }
  expect((await ana.api("GET /friends")).friends).toMatchObject([{ betsCompleted: 1 }]);
  expect((await ana.api("GET /users/{id}/profile", { params: { id: ben.id } })).record.wins).toBe(1);
});

test("an embedded widget's session may manage friends", async () => {
  const [ana, ben] = await world.players(2);
  const token = await startSession(world.deps.db, ana.id, "embed", "blog.example");
  const embedded = world.playerOf({ user: ana.user, token });
  await makeFriends(embedded, ben);
  expect(await friendIds(embedded)).toEqual([ben.id]);
});

test("a request that is answered, in any way, is no longer unread", async () => {
  const [ana, accepted, declined, askedBack, waiting] = await world.players(5);
  for (const other of [accepted, declined, askedBack, waiting]) await ask(other, ana);
  await ana.api("POST /friends/requests/{id}/accept", about(accepted));
  await ana.api("POST /friends/requests/{id}/decline", about(declined));
  await ask(ana, askedBack);
  const { notifications } = await ana.api("GET /notifications");
  expect(notifications.map(({ read }) => read)).toEqual([false, true, true, true]);
});

test("a request that was accepted meanwhile is not said to be withdrawn or declined", async () => {
  const [ana, ben] = await world.players(2);
  await makeFriends(ana, ben);
  await expectRefusal(ana.api("DELETE /friends/requests/{id}", about(ben)), 409, "already_friends");
  await expectRefusal(ben.api("POST /friends/requests/{id}/decline", about(ana)), 409, "already_friends");
});

test("suspended people leave every list, and return when they are restored", async () => {
  const [ana, ...others] = await world.players(4);
  const [friend, asker, asked] = others;
  await makeFriends(ana, friend);
  await friend.create();
  await Promise.all([ask(asker, ana), ask(ana, asked)]);
  const seen = async () => {
    const { friends, counts } = await ana.api("GET /friends");
    const { received, sent } = await requestsOf(ana);
    const { bets } = await ana.api("GET /friends/activity");
    return [friends.length, counts.all, received.length, sent.length, bets, (await inboxKinds(ana)).length];
  };

  for (const { id } of others) await suspend(world.deps.db, id);
  expect(await seen()).toEqual([0, 0, 0, 0, 0, 0]);
  await expectRefusal(ana.api("POST /friends/requests/{id}/accept", about(asker)), 404);
  for (const { id } of others) await unsuspend(world.deps.db, id);
  expect(await seen()).toEqual([1, 1, 1, 1, 1, 2]);
});
