import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { block, inboxKinds, invite, makeFriends } from "../../../tests/support/friends.ts";
import { worldForFile } from "../../../tests/support/world.ts";
import { users } from "../../accounts/tables.ts";
import { betInvitations } from "./tables.ts";

const world = worldForFile();

async function rematchIds(player, { id }) {
  const { people, total } = await player.api("GET /bets/{id}/rematch", { params: { id } });
  return { ids: people.map((person) => person.id), total };
}

test("a rematch invites the creator and the players, but nobody who is gone or across a block", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1, 0, 1, 0]);
  const [ana, ben, blocked, blocker, deleted] = players;
  await block(ana, blocked);
  await block(blocker, ana);
  await world.deps.db.update(users).set({ deletedAt: new Date() }).where(eq(users.id, deleted.id));
  expect(await rematchIds(ana, bet)).toEqual({ ids: [creator.id, ben.id], total: 2 });

  // Someone may leave between the reading of that list and its use.
  const next = await ana.create();
  await invite(ana, next, ben, deleted);
  expect(await inboxKinds(ben)).toEqual(["invited"]);
  expect(await world.deps.db.$count(betInvitations, eq(betInvitations.betId, next.id))).toBe(1);
});

test("of a crowd, it takes as many as one call can invite, friends first", async () => {
  const { creator, bet, players } = await world.givenBet(Array(102).fill(0));
  await makeFriends(creator, players[101]);
  const { ids, total } = await rematchIds(creator, bet);
  expect(total).toBe(102);
  expect(ids).toEqual([players[101], ...players.slice(0, 99)].map(({ id }) => id));

  const next = await creator.create();
  await creator.act(next, "invitations", { userIds: ids });
  expect(await world.deps.db.$count(betInvitations, eq(betInvitations.betId, next.id))).toBe(100);
});

test("a second rematch is pointed to the first, if a player made it and the caller could find it", async () => {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  const [ana, ben] = players;
  const earlierFor = async ({ api }) => (await api("GET /bets/{id}/rematch", { params: { id: bet.id } })).earlier;
  await creator.rule(bet, 0);
  await (await world.player()).create({ rematchOf: bet.id, visibility: "public" });
  const first = await ana.create({ rematchOf: bet.id, visibility: "link" });
  expect(await earlierFor(ben)).toBeNull();

  await invite(ana, first, ben);
  await ben.create({ rematchOf: bet.id });
  expect(await earlierFor(ben)).toMatchObject({ id: first.id, creator: { id: ana.id } });
  const fixed = await ana.create({ repostOf: first.id });
  expect(await earlierFor(ana)).toMatchObject({ id: fixed.id });
});
