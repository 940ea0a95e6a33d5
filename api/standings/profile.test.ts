import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { about, ask, block } from "../../tests/support/friends.ts";
import { played } from "../../tests/support/results.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../tests/support/world.ts";
import { users } from "../accounts/tables.ts";

const world = worldForFile();

const profileOf = (person, viewer) => viewer.api("GET /users/{id}/profile", about(person));
const sharedWith = (person, viewer, query?) => viewer.api("GET /users/{id}/head-to-head", { ...about(person), query });

test("a profile is found by id or username, and says how the two stand", async () => {
  const [ana, ben] = await world.players(2);
  const byName = await ana.api("GET /users/{id}/profile", { params: { id: ben.user.username.toUpperCase() } });
  expect(byName).toEqual(await profileOf(ben, ana));
  expect(byName).toMatchObject({ id: ben.id, since: ben.user.createdAt, relation: "none", canInvite: false });
  await ask(ana, ben);
  expect((await profileOf(ben, ana)).relation).toBe("asked");
  expect((await profileOf(ana, ben)).relation).toBe("askedYou");
  await ask(ben, ana);
  expect(await profileOf(ben, ana)).toMatchObject({ relation: "friend", canInvite: true });
  expect(await profileOf(ana, ana)).toMatchObject({ relation: "you", canInvite: false });
});

test("head to head counts and lists the bets that both had a stake in", async () => {
  const [ana, ben, cy] = await world.players(3);
  const won = await played(cy, [ana], [ben], { wager_amount: 3 });
  await played(cy, [ana], [ben]);
  await played(cy, [ben], [ana]);
  await played(cy, [cy], [ana, ben]);
  await played(cy, [], [ana, ben]);
  await played(ana, [ben], [cy]);
  await played(ben, [ben], [cy], { visibility: "link" });

  expect(await profileOf(ben, ana)).toMatchObject({
    canInvite: true,
    record: { netWinnings: -3, wins: 2, losses: 3 },
    headToHead: { wins: 2, losses: 1, draws: 1 },
  });
  expect((await profileOf(ana, ben)).headToHead).toEqual({ wins: 1, losses: 2, draws: 1 });
  expect(await sharedWith(ben, ana, { limit: 3, page: 2 })).toMatchObject({
    total: 4,
    results: [
      {
        betId: won.id,
        final: false,
        you: { pick: "Yes", won: true, netWinnings: 3 },
        they: { pick: "No", won: false, netWinnings: -3 },
      },
    ],
  });
  expect(await profileOf(ben, ben)).toMatchObject({ record: { wins: 3 }, headToHead: { draws: 0 } });
  expect((await sharedWith(ben, ben)).total).toBe(0);
});

test("a creator's late cancellations, overturned rulings and missing rulings are counted", async () => {
  const [ana, ben, stranger] = await world.players(3);
  async function joined() {
    const bet = await ana.create({ visibility: "link" });
    await ben.join(bet, 1);
    return bet;
  }
  const [open, closed, pastDeadline, empty] = [await joined(), await joined(), await joined(), await ana.create()];
  await joined();
  await ana.act(open, "cancel");
  for (const bet of [closed, empty]) await ana.act(bet, "close");
  const wrong = await played(ana, [ana], [ben], { visibility: "link" });
  await ben.act(wrong, "dispute", { reason: "It was dry", optionIndex: 1 });
  await ana.act(wrong, "vote", { optionIndex: 1 });
  await ana.act(empty, "cancel");
  await world.skip(2 * HOUR);
  for (const bet of [closed, pastDeadline]) await ana.act(bet, "cancel");
  await world.skip(8 * DAY);
  await world.runDueWork();

  expect(await profileOf(ana, stranger)).toMatchObject({
    asCreator: { lateCancellations: 2, overturned: 1, neverRuled: 1 },
    record: { netWinnings: 0, wins: 0, losses: 0 },
  });
});

test("there is no profile across a block, or of someone deleted or suspended", async () => {
  const [ana, ben, deleted, suspended] = await world.players(4);
  await block(ben, ana);
  await world.deps.db.update(users).set({ deletedAt: new Date() }).where(eq(users.id, deleted.id));
  await world.deps.db.update(users).set({ suspendedAt: new Date() }).where(eq(users.id, suspended.id));
  for (const read of [profileOf, sharedWith]) {
    for (const hidden of [ben, deleted, suspended]) await expectRefusal(read(hidden, ana), 404);
    await expectRefusal(read(ana, ben), 409, "person_blocked");
  }
});
