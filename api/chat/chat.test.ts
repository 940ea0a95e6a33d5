import { and, eq, isNotNull } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, expectRefusal, HOUR, MINUTE, worldForFile } from "../../tests/support/world.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import { chatInstallations } from "./tables.ts";

const world = worldForFile();
let serial = 0;
const newPlace = (platform = "discord") => ({ platform, spaceId: `S${++serial}`, channelId: "C1", messageId: "M1" });
const exchange = (place, userId, more = {}) =>
  world.service("POST /chat/sessions", { body: { ...place, userId, name: "Ana", ...more } });
const member = async (place, userId) => world.playerOf(await exchange(place, userId));
const keep = (place, bet) =>
  world.service("POST /chat/cards", { body: { ...place, betId: bet.id, version: bet.version } });

async function lease(place) {
  const { cards } = await world.service("POST /chat/cards/lease", { body: { platform: place.platform, limit: 100 } });
  return cards.filter((card) => card.place.spaceId === place.spaceId);
}

/** What a bot would announce, having drawn every stale card. */
async function draw(place) {
  await world.skip(MINUTE);
  const cards = await lease(place);
  for (const { id, bet, announce } of cards) {
    await world.service("POST /chat/cards/{id}/shown", {
      params: { id },
      body: { version: bet.version, announced: announce?.key },
    });
  }
  return cards.map(({ announce }) => announce?.kind ?? "edit");
}

test("a Discord user is one person on every server, and a Slack user one in each workspace", async () => {
  const [first, twin] = await Promise.all([1, 2].map(() => exchange({ platform: "discord", spaceId: "G1" }, "U1")));
  expect(twin.user).toMatchObject({ id: first.user.id, balance: 100 });
  expect(await exchange(newPlace(), "U1")).toMatchObject({ isNew: false, user: { id: first.user.id } });
  const inSlack = await Promise.all([1, 2].map(() => exchange(newPlace("slack"), "U1", { timeZone: "Asia/Tokyo" })));
  expect(new Set([first, ...inSlack].map(({ user }) => user.id)).size).toBe(3);
  expect(inSlack[0].user.timeZone).toBe("Asia/Tokyo");
});

test("the service token cannot act as an account that has no chat identity, and its sessions are short", async () => {
  const web = await world.player();
  const { user, token } = await exchange(newPlace(), web.id);
  expect(user.id).not.toBe(web.id);
  await expectRefusal(world.service("GET /wallet"), 401);
  await world.skip(15 * MINUTE);
  await expectRefusal(world.clientFor(token)("GET /wallet"), 401);
});

test("a stale card goes to one bot at a time, and comes back if that bot dies", async () => {
  const place = newPlace();
  const { creator, bet } = await world.givenBet();
  await keep(place, bet);
  expect(await lease(place)).toEqual([]);
  await creator.join(bet, 0);
  const leases = (await Promise.all([lease(place), lease(place)])).flat();
  expect(leases).toMatchObject([{ place, bet: { version: 2, viewer: null, participants: [{ name: "Creator" }] } }]);
  expect(await draw(place)).toEqual(["edit"]);
  expect(await draw(place)).toEqual([]);
});

test("a channel is reminded once before a long bet closes, and told the result once", async () => {
  const place = newPlace();
  const { creator, bet, players } = await world.givenBet([0, 1], { deadline: world.inMs(DAY) });
  await keep(place, await creator.read(bet));
  await world.skip(DAY - HOUR);
  expect([await draw(place), await draw(place)]).toEqual([["closing_soon"], []]);
  await creator.rule(bet, 0);
  expect(await draw(place)).toEqual(["result"]);
  await players[1].act(bet, "accept");
  expect([await draw(place), await draw(place)]).toEqual([["edit"], []]);
});

test("a bot that keeps asking hears of the last hour as it begins, and one that was away misses no join", async () => {
  const place = newPlace();
  const { creator, bet } = await world.givenBet([], { deadline: world.inMs(DAY) });
  await keep(place, bet);
  await world.skip(DAY - HOUR - 10 * MINUTE);
  expect(await draw(place)).toEqual([]);
  await world.skip(10 * MINUTE);
  expect([await draw(place), await draw(place)]).toEqual([["closing_soon"], []]);
  await creator.join(bet, 0);
  await world.skip(20 * MINUTE);
  expect([await draw(place), await draw(place)]).toEqual([["edit"], []]);
});

test("standings count the bets posted in a server, and name only its own people", async () => {
  const place = newPlace();
  const ana = await member(place, "U7");
  const [here, elsewhere] = [await world.givenBet([1]), await world.givenBet([1])];
  await keep(place, here.bet);
  for (const { creator, bet } of [here, elsewhere]) {
    await ana.join(bet, 0);
    await creator.rule(bet, 0);
  }
  expect((await world.service("GET /chat/standings", { query: place })).standings).toEqual([
    { rank: 1, name: "Ana", netWinnings: 10, wins: 1, losses: 0 },
  ]);
});

test("a bet that is posted after its betting closed does not count in the standings", async () => {
  const place = newPlace();
  const ana = await member(place, "U8");
  const [ruled, closed] = [await world.givenBet([1]), await world.givenBet([1])];
  for (const { bet } of [ruled, closed]) await ana.join(bet, 0);
  await ruled.creator.rule(ruled.bet, 0);
  await closed.creator.act(closed.bet, "close");
  await keep(place, ruled.bet);
  await keep({ ...place, messageId: "M2" }, closed.bet);
  await closed.creator.act(closed.bet, "resolve", { winningOptionIndex: 0 });
  expect((await world.service("GET /chat/standings", { query: place })).standings).toEqual([]);
});

test("a Slack Connect guest is one person, and keeps any account that they already have in a workspace", async () => {
  const [home, host, other] = [newPlace("slack"), newPlace("slack"), newPlace("slack")];
  const idIn = async (place, userId, homeSpaceId?) => (await exchange(place, userId, { homeSpaceId })).user.id;
  const newcomer = await idIn(host, "U30", home.spaceId);
  expect([await idIn(home, "U30"), await idIn(host, "U30")]).toEqual([newcomer, newcomer]);

  const madeAsGuest = await idIn(host, "U31");
  expect(await idIn(host, "U31", home.spaceId)).toBe(madeAsGuest);
  expect([await idIn(home, "U31"), await idIn(other, "U31", home.spaceId)]).toEqual([madeAsGuest, madeAsGuest]);

  const both = [await idIn(host, "U32"), await idIn(home, "U32")];
  expect([await idIn(host, "U32", home.spaceId), await idIn(home, "U32", home.spaceId)]).toEqual(both);
  expect(await idIn(other, "U32", home.spaceId)).toBe(both[1]);
});

test("a channel's open bets are not crowded out by closed ones", async () => {
  const place = newPlace();
  const ana = await world.player();
  const open = await ana.create();
  await keep(place, open);
  for (let count = 0; count < 25; count += 1) {
    await keep({ ...place, messageId: `N${count}` }, (await ana.act(await ana.create(), "close")).bet);
  }
  expect((await world.service("GET /chat/bets", { query: place })).bets[0].id).toBe(open.id);
});

test("a reminder goes under the card, and other news only to those who asked for direct messages", async () => {
  const place = newPlace("slack");
  const [ana, ben, cy] = [await member(place, "UA"), await member(place, "UB"), await member(place, "UC")];
  await ben.api("PATCH /notifications/preferences", { body: { result: { chat: true } } });
  const bet = await ana.create({ optionIndex: 0 });
  for (const loser of [ben, cy]) await loser.join(bet, 1);
  await keep(place, bet);
  await world.skip(HOUR);
  await world.runDueWork();
  const take = async () => (await world.service("POST /chat/messages/lease", { body: { platform: "slack" } })).messages;
  expect(await take()).toMatchObject([{ userId: "UA", direct: false, card: place, asks: "ruling" }]);

  // The reminder was never delivered, and is no longer true.
  await (await member(place, "UA")).act(bet, "resolve", { winningOptionIndex: 0 });
  expect(await take()).toMatchObject([{ userId: "UB", direct: true, card: null, asks: "acceptance" }]);
  await world.skip(MINUTE);
  expect(await take()).toMatchObject([{ userId: "UB" }]);
});

async function takeMessages(platform, { id }) {
  const { messages } = await world.service("POST /chat/messages/lease", { body: { platform, limit: 100 } });
  return messages.filter(({ betId }) => betId === id);
}

test("a reminder goes under the bet's first card, and under the next once that is gone", async () => {
  const first = newPlace();
  const later = { ...first, channelId: "C2" };
  const bet = await (await member(first, "U20")).create({ optionIndex: 0 });
  for (const place of [first, later]) {
    await keep(place, bet);
    await world.skip(MINUTE);
  }
  await world.skip(HOUR);
  await world.runDueWork();
  expect(await takeMessages("discord", bet)).toMatchObject([{ card: first }]);

  const { cards } = await world.service("GET /chat/bets", { query: first });
  await world.service("DELETE /chat/cards/{id}", { params: cards[0] });
  await world.skip(MINUTE);
  expect(await takeMessages("discord", bet)).toMatchObject([{ card: later }]);
});

test("a reminder that no bot can deliver stops waiting, and one for the other bot does not", async () => {
  const place = newPlace("slack");
  const ana = await member(place, "U21");
  const [posted, unposted] = [await ana.create({ optionIndex: 0 }), await ana.create({ optionIndex: 0 })];
  await keep(place, posted);
  await world.skip(HOUR);
  await world.runDueWork();
  const isWaiting = and(eq(deliveries.userId, ana.id), isNotNull(deliveries.dueAt));
  expect(await world.deps.db.$count(deliveries, isWaiting)).toBe(2);

  expect(await takeMessages("discord", unposted)).toEqual([]);
  expect(await world.deps.db.$count(deliveries, isWaiting)).toBe(1);
  expect(await takeMessages("slack", posted)).toMatchObject([{ card: place }]);
});

test("an installation is stored encrypted, and leaving a workspace erases all of it but the money", async () => {
  const place = newPlace("slack");
  const params = { spaceId: place.spaceId };
  const installation = { bot: { token: "xoxb-secret" } };
  await world.service("PUT /chat/installations/{spaceId}", { params, body: { installation } });
  expect(await world.service("GET /chat/installations/{spaceId}", { params })).toEqual({ installation });
  expect(JSON.stringify(await world.deps.db.select().from(chatInstallations))).not.toContain("xoxb");
  const ana = await member(place, "UA");
  const bet = await ana.create({ optionIndex: 0 });
  await keep(place, bet);

  await world.service("POST /chat/spaces/erase", { body: place });
  expect((await world.service("GET /chat/spaces", { query: place })).spaceIds).not.toContain(place.spaceId);
  await expectRefusal(ana.wallet(), 401);
  expect(await (await world.player()).read(bet)).toMatchObject({ totalPot: 10, creator: { name: "Former player" } });
});
