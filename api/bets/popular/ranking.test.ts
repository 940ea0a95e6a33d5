import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { friendships } from "../../friends/tables.ts";
import { rowsOf } from "../../platform/database/database.ts";
import { betInvitations } from "../invitations/tables.ts";
import { FEED_LENGTH } from "./sort-and-filter.ts";

const world = worldForFile();
const top = async (query, api = world.visitor) =>
  (await api("GET /bets/popular", { query: { limit: 1, ...query } })).bets[0];

test("old leaders stay on top of a crowd of newer bets, with live counts, until they stop being public", async () => {
  const terms = { visibility: "public", deadline: world.inMs(9 * DAY) };
  const busy = await world.givenBet([0, 0, 1, 1], terms);
  const rich = await world.givenBet([], { ...terms, wager_amount: 50 });
  const rising = await world.givenBet([], terms);
  await world.skip(2 * DAY);
  const [ana, ben, cleo] = await world.players(3);
  for (const player of [ana, ben]) await player.join(rising.bet, 0);
  const richToday = await ana.create({ ...terms, wager_amount: 20 });
  for (let n = 0; n < FEED_LENGTH; n += 1) await ana.create(terms);
  await world.runDueWork();

  expect(await top({ filter: "most-active" })).toMatchObject({ id: busy.bet.id, isHot: false });
  expect(await top({ filter: "highest" })).toMatchObject({ id: rich.bet.id });
  expect(await top({ filter: "highest", timeframe: "today" })).toMatchObject({ id: richToday.id });
  expect(await top({})).toMatchObject({ id: rising.bet.id, isHot: false });
  expect(await world.visitor("GET /bets/popular", { query: {} })).toMatchObject({ total: FEED_LENGTH });

  await cleo.join(rising.bet, 1);
  expect(await top({})).toMatchObject({ id: rising.bet.id, isHot: true, participants: 3 });
  await rich.creator.edit(rich.bet, { visibility: "link" });
  expect(await top({ filter: "highest" })).toMatchObject({ id: richToday.id });

  await world.skip(2 * DAY);
  await world.runDueWork();
  expect(await top({})).toMatchObject({ id: busy.bet.id });
  expect(await rowsOf(world.deps.db, sql`select 1 from popular_leaders where bet_id = ${rich.bet.id}`)).toEqual([]);
}, 180_000);

test("a bet from the viewer's own circle is listed at once, and for nobody else", async () => {
  const [ana, friend, invitee, player, stranger] = await world.players(5);
  const forFriends = await ana.create({ category: "Work", visibility: "friends" });
  const byLink = await ana.create({ category: "Work", visibility: "link" });
  await world.deps.db.insert(friendships).values({ userId: friend.id, friendId: ana.id });
  await world.deps.db.insert(betInvitations).values({ betId: byLink.id, inviteeId: invitee.id, inviterId: ana.id });
  await player.join(byLink, 0);

  const foundBy = async ({ api }) =>
    (await api("GET /bets/popular", { query: { category: "Work" } })).bets.map(({ id }) => id);
  expect(await Promise.all([ana, friend, invitee, player, stranger].map(foundBy))).toEqual([
    [byLink.id, forFriends.id],
    [forFriends.id],
    [byLink.id],
    [byLink.id],
    [],
  ]);
});

test("between full passes, the ranking follows every kind of change and every join that grows old", async () => {
  const terms = { visibility: "public", deadline: world.inMs(9 * DAY) };
  const [aging, joined, cancelled, moved] = await Promise.all([1, 2, 3, 4].map(() => world.givenBet([0], terms)));
  const opened = await world.givenBet([0, 1], { ...terms, visibility: "link" });
  await world.skip(DAY - 10 * MINUTE);
  await world.runDueWork();
  const ranked = () => rowsOf(world.deps.db, sql`select * from popular_leaders order by bet_id`);
  expect(await ranked()).toContainEqual(expect.objectContaining({ bet_id: aging.bet.id, recent_joins: 1 }));

  await joined.creator.join(joined.bet, 1);
  await cancelled.creator.act(cancelled.bet, "cancel");
  await moved.creator.edit(moved.bet, { category: "Weather" });
  await opened.creator.edit(opened.bet, { visibility: "public" });
  await world.skip(20 * MINUTE);
  await world.runDueWork();
  const followed = await ranked();
  expect(followed).toContainEqual(expect.objectContaining({ bet_id: aging.bet.id, recent_joins: 0 }));

  await world.deps.db.execute(sql`delete from popular_leaders`);
  await world.skip(HOUR);
  await world.runDueWork();
  expect(await ranked()).toEqual(followed);
});

test("no index of bets names a column that a join changes", async () => {
  const indexes = await rowsOf(world.deps.db, sql`select indexdef from pg_indexes where tablename = 'bets'`);
  expect(JSON.stringify(indexes)).toContain("bets_public_recent");
  expect(JSON.stringify(indexes)).not.toMatch(/version|participant_count|pick_counts/);
});
