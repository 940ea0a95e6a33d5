import { expect, test } from "vitest";
import { createPool, game, givenGroup, on } from "../../../tests/support/groups.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { nextDeadline, repeatingBets } from "./repeat.ts";

const world = worldForFile();
const daily = { every: "day", timeZone: "UTC" };
const betsOf = async (player) => (await player.api("GET /bets/my")).bets;

async function after(ms) {
  await world.skip(ms);
  await world.runDueWork();
}

test.each([
  ["day", "2027-03-13T18:00-05:00", "2027-03-13T18:00-05:00", "2027-03-14T18:00-04:00"],
  ["day", "2027-03-13T02:30-05:00", "2027-03-14T03:30-04:00", "2027-03-15T02:30-04:00"],
  ["weekday", "2027-01-08T09:00-05:00", "2027-01-08T09:00-05:00", "2027-01-11T09:00-05:00"],
  ["week", "2027-01-08T09:00-05:00", "2027-06-01T00:00-04:00", "2027-06-04T09:00-04:00"],
  ["month", "2027-01-31T20:00-05:00", "2027-01-31T20:00-05:00", "2027-02-28T20:00-05:00"],
  ["month", "2027-01-31T20:00-05:00", "2027-02-28T20:00-05:00", "2027-03-31T20:00-04:00"],
])("every %s from %s, the deadline after %s is %s in New York", (every, first, last, next) => {
  const repeat = { every, timeZone: "America/New_York", firstDeadline: new Date(first) };
  expect(nextDeadline(repeat, new Date(last))).toEqual(new Date(next));
});

test("after downtime one opens, on two replicas too, with the same terms, no picks and its players invited", async () => {
  const [ana, ben] = await world.players(2);
  const first = await ana.create({ pick: 0, maxStake: 20, repeat: daily, resolveBy: world.inMs(3 * HOUR) });
  await ben.join(first, 1);
  await world.skip(3 * DAY);
  await ana.edit(first, { category: "Work" });
  await Promise.all([repeatingBets.run(world.deps), repeatingBets.run(world.deps)]);
  const [next, ...earlier] = await betsOf(ana);
  expect(earlier).toHaveLength(1);
  expect(next).toMatchObject({ status: "active", terms: first.terms, maxStake: 20, participant_count: 0 });
  for (const date of ["deadline", "resolveBy"]) expect(Date.parse(next[date]) - Date.parse(first[date])).toBe(3 * DAY);
  expect((await ben.api("GET /bets/suggested")).bets).toMatchObject([{ id: next.id }]);

  await on(ana, first, "DELETE /bets/{id}/repeat");
  await after(DAY);
  expect(await betsOf(ana)).toHaveLength(2);
  expect((await ana.read(next)).repeat).toEqual({ ...daily, stopped: "asked" });
});

test("it stops, and says so, after three in a row that nobody joined, or when its creator may no longer create there", async () => {
  const { organiser, group, members } = await givenGroup(world, 1);
  const ana = await world.player();
  const [ignored, inGroup] = [
    await ana.create({ repeat: daily }),
    await members[0].create({ repeat: daily, groupId: group.id }),
  ];
  await after(DAY);
  expect((await on(organiser, group, "GET /groups/{id}/bets")).total).toBe(2);
  await on(organiser, group, "PATCH /groups/{id}", { body: { onlyOrganisersCreate: true } });
  for (let day = 0; day < 4; day += 1) await after(DAY);
  expect([(await betsOf(ana)).length, (await betsOf(members[0])).length]).toEqual([3, 2]);
  expect((await ana.read(ignored)).repeat.stopped).toBe("nobody_joined");
  expect((await organiser.read(inGroup)).repeat.stopped).toBe("not_allowed");
  expect((await ana.api("GET /notifications")).notifications.map(({ exactKind }) => exactKind)).toContain(
    "repeat_stopped",
  );
});

test("a corrected bet repeats in place of the mistaken one, and neither a pool nor a challenge repeats", async () => {
  const ana = await world.player();
  await ana.create({ repeat: daily, repostOf: (await ana.create({ repeat: daily })).id });
  await world.runDueWork();
  expect((await betsOf(ana)).map(({ status }) => status)).toEqual(["active", "cancelled"]);
  await expectRefusal(ana.create({ repeat: daily, pick: 0, challenge: { stake: 5 } }), 400);
  await expectRefusal(createPool(ana, [game(world)], { repeat: daily }), 400);
});
