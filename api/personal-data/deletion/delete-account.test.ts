import { expect, test } from "vitest";
import { ask, block, friendIds, inboxKinds, invite, makeFriends } from "../../../tests/support/friends.ts";
import { addPassword } from "../../../tests/support/linking.ts";
import { deleteAccount, makeKey } from "../../../tests/support/own-account.ts";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile({ RATE_LIMIT: "on" });
const FORMER = { name: "Former player" };
const dispute = (player, bet) => player.act(bet, "dispute", { reason: "It was dry", optionIndex: 1 });
const vote = (player, bet, optionIndex) => player.act(bet, "vote", { optionIndex });

async function givenRuled(picks) {
  const scene = await world.givenBet(picks);
  await scene.creator.rule(scene.bet, 0);
  return scene;
}

test("it takes the password, ends every session, and guesses are limited", async () => {
  const [ana, guesser] = await world.players(2);
  const [{ email }, { token }] = [await addPassword(ana), await makeKey(ana)];
  await expectRefusal(deleteAccount(ana), 400, "invalid");
  await expectRefusal(deleteAccount(ana, "wrong"), 403, "wrong_password");
  const password = "correct horse";
  const answer = await world.request("DELETE", "/api/users/me", { token: ana.token, body: { password } });
  expect(answer.status).toBe(204);
  for (const api of [ana.api, world.clientFor(token)]) await expectRefusal(api("GET /wallet"), 401);
  await expectRefusal(world.visitor("POST /auth/login", { body: { email, password } }), 401);

  await addPassword(guesser);
  for (let guess = 0; guess < 10; guess += 1) await expectRefusal(deleteAccount(guesser, "wrong"), 403);
  await expectRefusal(deleteAccount(guesser, password), 429);
});

test("their unruled bets are refunded, and the others are told why", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1], { optionIndex: 0 });
  const closed = await creator.create();
  await players[0].join(closed, 0);
  await creator.act(closed, "close");
  expect((await creator.api("GET /users/me/deletion")).bets).toMatchObject([{ fate: "cancelled", count: 2 }]);

  await deleteAccount(creator);
  for (const player of players) expect(await player.money()).toEqual([100, 0, 0]);
  expect(await players[1].read(bet)).toMatchObject({ creator: FORMER, cancellation: { cause: "creator_left" } });
  expect(await inboxKinds(players[0])).toEqual(["refund", "refund"]);
});

test("their stakes stay in the pot, to be lost or won, and their loss holds up nobody's winnings", async () => {
  const { creator, bet, players } = await world.givenBet([0, 0, 1]);
  const [ana, goneWinner, goneLoser] = players;
  expect((await goneLoser.api("GET /users/me/deletion")).bets).toEqual([
    { fate: "staked", count: 1, questions: [bet.question] },
  ]);
  await deleteAccount(goneWinner);
  await deleteAccount(goneLoser);
  expect(await ana.read(bet)).toMatchObject({ status: "active", totalPot: 30, participants: [{}, FORMER, FORMER] });

  expect(await creator.rule(bet, 0)).toMatchObject({ final: true, winners: [{ payout: 15 }, FORMER] });
  expect(await ana.money()).toEqual([105, 0, 0]);
});

test("a held result stops waiting for them, and still waits for anyone else who lost", async () => {
  const { bet, players } = await givenRuled([0, 1, 1]);
  const [winner, first, last] = players;
  await deleteAccount(first);
  expect(await last.read(bet)).toMatchObject({ final: false, awaitingAcceptance: 1, viewer: { canDispute: true } });
  await deleteAccount(last);
  expect(await winner.money()).toEqual([120, 0, 0]);
});

test("a liar gains nothing by leaving: the ruling can still be disputed, and the vote does not wait for them", async () => {
  const { creator, bet, players } = await world.givenBet([1], { optionIndex: 0 });
  await creator.rule(bet, 0);
  await deleteAccount(creator);
  expect((await dispute(players[0], bet)).bet).toMatchObject({ final: true, cancellation: { cause: "no_verdict" } });
  expect(await players[0].money()).toEqual([100, 0, 0]);
});

test("a vote keeps what they cast, and ends once everyone who is left has voted", async () => {
  const { creator, bet, players } = await givenRuled([1, 0, 0, 1]);
  const [disputer, honest, silent, last] = players;
  await dispute(disputer, bet);
  await vote(honest, bet, 1);
  for (const gone of [disputer, honest, silent, creator]) await deleteAccount(gone);
  expect(await last.read(bet)).toMatchObject({
    status: "disputed",
    dispute: { by: FORMER, votesCast: 3, voterCount: 4, creatorAnswered: true },
  });
  expect((await vote(last, bet, 1)).bet).toMatchObject({ final: true, dispute: { verdict: "overturned" } });
  expect(await last.money()).toEqual([110, 0, 0]);
});

test("the last voter's leaving ends the vote", async () => {
  const { creator, bet, players } = await givenRuled([0, 1]);
  await dispute(players[1], bet);
  await vote(creator, bet, 0);
  await deleteAccount(players[0]);
  expect(await creator.read(bet)).toMatchObject({ final: true, dispute: { verdict: "upheld" } });
});

test("nobody can find, befriend or invite them, and old news of them names nobody", async () => {
  const [gone, ana] = await world.players(2);
  await makeFriends(gone, ana);
  const bet = await gone.create({ optionIndex: 0 });
  await invite(gone, bet, ana);
  await ana.join(bet, 0);
  await gone.rule(bet, 0);
  await deleteAccount(gone);

  expect(await friendIds(ana)).toEqual([]);
  expect((await ana.api("GET /friends/search", { query: { search: "former" } })).people).toEqual([]);
  for (const call of [ask, block]) await expectRefusal(call(ana, gone), 404);
  const next = await ana.create();
  await invite(ana, next, gone);
  expect((await ana.api("GET /users/me/export")).invitationsSent).toEqual([]);
  const { notifications } = await ana.api("GET /notifications");
  expect(notifications).toMatchObject([{ title: "Former player ruled: you won $10.00" }]);
});

test("a chat card that was settled long ago is drawn again without their name, and announces nothing", async () => {
  const { creator, bet, players } = await world.givenBet([0]);
  const { version } = await creator.rule(bet, 0);
  const place = { platform: "slack", spaceId: "S1", channelId: "C1", messageId: "M1" };
  await world.service("POST /chat/cards", { body: { ...place, betId: bet.id, version: 1 } });
  const lease = async () => (await world.service("POST /chat/cards/lease", { body: { platform: "slack" } })).cards;
  const [card] = await lease();
  await world.service("POST /chat/cards/{id}/shown", { params: card, body: { version } });
  await world.skip(DAY);
  expect(await lease()).toEqual([]);

  await deleteAccount(players[0]);
  expect(await lease()).toMatchObject([{ announce: null, bet: { winners: [FORMER] } }]);
});
