import { expect, test } from "vitest";
import { ask, block, friendIds, inboxKinds, invite, makeFriends } from "../../../tests/support/friends.ts";
import { inChat, link, onTheWeb } from "../../../tests/support/linking.ts";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const ids = (people) => people.map(({ id }) => id).sort();
const history = async (player) => ids((await player.wallet()).transactions);

/** The chat account is given through a browser, where it can do everything. */
async function givenTwoAccounts() {
  const chat = await inChat(world);
  const web = await world.player();
  return { web, old: await onTheWeb(world, chat), merge: () => link(chat, web) };
}

async function givenWinnings(winner) {
  const { creator, bet, players } = await world.givenBet([1]);
  await winner.join(bet, 0);
  await creator.rule(bet, 0);
  return { bet, creator, loser: players[0] };
}

test("available, staked and held money carry over with both histories, and settle in the one wallet", async () => {
  const { web, old, merge } = await givenTwoAccounts();
  const [released, reversed] = [await givenWinnings(old), await givenWinnings(old), await givenWinnings(web)];
  const own = await old.create();
  await old.join(own, 0, "one-press");
  const both = [...(await history(old)), ...(await history(web))].sort();

  await merge();
  expect(await web.money()).toEqual([160, 10, 60]);
  expect(await history(web)).toEqual(both);
  await world.expectCleanAudit();

  await web.join(own, 0, "one-press");
  await released.loser.act(released.bet, "accept");
  await reversed.creator.act(reversed.bet, "unresolve");
  await web.act(own, "cancel", {});
  expect(await web.money()).toEqual([190, 10, 20]);
});

test("an account that took in another can itself be joined to a third", async () => {
  const { old, merge, web } = await givenTwoAccounts();
  await link(await inChat(world, "Ana at work", "slack"), old);
  await merge();
  expect(await web.money()).toEqual([300, 0, 0]);
  expect(await history(web)).toHaveLength(3);
});

test.each([
  { picks: [0, 1], outcome: "won", payout: 30, net: 10 },
  { picks: [1, 0], outcome: "won", payout: 30, net: 10 },
  { picks: [0, 0], outcome: "won", payout: 30, net: 10 },
  { picks: [1, 1], outcome: "lost", payout: 0, net: -20 },
])("a final bet that both played, picking $picks, counts both stakes", async ({ picks, outcome, payout, net }) => {
  const { web, old, merge } = await givenTwoAccounts();
  const thirdPick = picks.includes(0) ? 1 : 0;
  const { creator, bet, players } = await world.givenBet([thirdPick]);
  await web.join(bet, picks[0]);
  await old.join(bet, picks[1]);
  await creator.rule(bet, 0);
  for (const player of [web, old, ...players]) {
    if ((await player.read(bet)).viewer.canAccept) await player.act(bet, "accept");
  }

  await merge();
  expect(await web.read(bet)).toMatchObject({ totalPot: 30, viewer: { outcome, payout, option: Math.min(...picks) } });
  expect((await web.api("GET /users/me/stats")).netWinnings).toBe(net);
  expect((await web.api("GET /wallet/trend")).points.at(-1)).toMatchObject({ balance: 200 + net, netWinnings: net });
  const { events } = await web.api("GET /bets/{id}/timeline", { params: { id: bet.id } });
  expect(events.filter(({ kind, actor }) => kind === "joined" && actor.id === web.id)).toHaveLength(2);
  await world.expectCleanAudit();
});

test("a dispute and its vote pass to the surviving account", async () => {
  const { web, old, merge } = await givenTwoAccounts();
  const { creator, bet } = await world.givenBet([0, 0, 1]);
  await old.join(bet, 1);
  await creator.rule(bet, 0);
  await old.act(bet, "dispute", { reason: "The street was dry", optionIndex: 1 });
  await merge();
  expect(await web.read(bet)).toMatchObject({ dispute: { by: { id: web.id } }, viewer: { vote: { option: 1 } } });
});

test("friends, requests and blocks are pooled, a block wins, and nobody is their own friend", async () => {
  const { web, old, merge } = await givenTwoAccounts();
  const [shared, oldFriend, blocked, blocker, crossing, asker, asked] = await world.players(7);
  await makeFriends(web, old, shared, blocked);
  await makeFriends(old, shared, oldFriend, blocker);
  await invite(old, await old.create(), web);
  await block(old, blocked);
  await block(blocker, web);
  for (const [from, to] of [
    [old, crossing],
    [crossing, web],
    [asker, old],
    [asker, web],
    [old, asked],
    [oldFriend, web],
  ]) {
    await ask(from, to);
  }

  await merge();
  expect((await friendIds(web)).sort()).toEqual(ids([shared, oldFriend, crossing]));
  for (const friend of [shared, oldFriend, crossing]) expect(await friendIds(friend)).toEqual([web.id]);
  for (const other of [blocked, blocker]) expect(await friendIds(other)).toEqual([]);
  const { received, sent } = await web.api("GET /friends/requests");
  expect([ids(received), ids(sent)]).toEqual([[asker.id], [asked.id]]);
  expect(ids((await web.api("GET /friends/blocks")).people)).toEqual([blocked.id]);
  expect(await inboxKinds(web)).not.toContain("invited");
});

test("invitations, notifications and switches carry over, and the web account's switches stand", async () => {
  const { web, old, merge } = await givenTwoAccounts();
  const { creator, bet } = await world.givenBet([], { visibility: "link" });
  await makeFriends(creator, old);
  await invite(creator, bet, old);
  const turn = (player, body) => player.api("PATCH /notifications/preferences", { body });
  await turn(old, { result: { chat: true, mail: true } });
  await turn(web, { result: { mail: false } });

  await merge();
  expect((await web.api("GET /bets/suggested")).bets).toMatchObject([{ id: bet.id, invitedBy: { id: creator.id } }]);
  expect(await inboxKinds(web)).toContain("invited");
  expect((await web.api("GET /notifications/preferences")).result).toEqual({ chat: true, mail: false, push: true });
});

test("being a judge or an opponent, a hidden guess and a bar on picking all carry over, and are exported", async () => {
  const { web, old, merge } = await givenTwoAccounts();
  const ana = await world.player();
  const judged = await ana.create({ judgeId: old.id, pick: 0 });
  const challenge = await ana.create({ pick: 0, challenge: { stake: 4, opponentId: old.id } });
  const guess = await old.create({ kind: "number", unit: "kg", outcomes: undefined, pick: 3.4 });
  await old.edit(guess, { deadline: world.inMs(DAY) });
  await ana.act(guess, "join", { pick: 7.6543 });

  await merge();
  await web.join(challenge, 1);
  await ana.act(challenge, "resolve", { result: 1 });
  expect(await web.rule(judged, 0)).toMatchObject({ judge: { id: web.id }, final: true });
  await expectRefusal(web.api("PUT /bets/{id}/pick", { params: { id: guess.id }, body: { pick: 3 } }), 409, "barred");
  const { bets } = await web.api("GET /users/me/export");
  expect(bets).toMatchObject([
    { isJudge: true, ownPick: null },
    { isChallenged: true, ownPick: { stake: 4, payout: 14 } },
    { kind: "number", ownPick: { answer: 3.4, text: "3.4 kg" } },
  ]);
  expect(JSON.stringify(bets)).not.toContain("7.6543");
  expect((await web.api("GET /users/{id}/head-to-head", { params: { id: ana.id } })).results).toMatchObject([
    { you: { pick: "No", netWinnings: 10 }, they: { pick: "Yes", netWinnings: -10 } },
  ]);
});
