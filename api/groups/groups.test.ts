import { expect, test } from "vitest";
import { givenGroup, on } from "../../tests/support/groups.ts";
import { expectRefusal, HOUR, worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();

const table = (player, group, query?) => on(player, group, "GET /groups/{id}/table", { query });
const lines = ({ rows }) => rows.map(({ name, rank, netWinnings }) => [rank, name, netWinnings]);

test("a season's table counts bets that two members played, and stays when the next season starts", async () => {
  const { organiser, group, members } = await givenGroup(world, 2, { holdHours: 12 });
  const [one, two] = members;
  const outsider = await world.player();
  for (const rival of [two, two, outsider]) {
    const bet = await organiser.create({ groupId: group.id });
    await one.join(bet, 0);
    await rival.join(bet, 1);
    const ruled = await organiser.rule(bet, 0);
    expect(Date.parse(ruled.holdUntil) - Date.parse(ruled.resolvedAt)).toBe(12 * HOUR);
  }
  const standing = [
    [1, "Player 1", 20],
    [2, "Player 2", -20],
    [null, "Olga", 0],
  ];
  expect(lines(await table(two, group))).toEqual(standing);
  expect(await on(two, group, "GET /groups/{id}/highlights")).toMatchObject({
    streaks: [{ person: { id: one.id }, wins: 2 }],
    biggestWin: { person: { id: one.id }, netWinnings: 10 },
    race: { lines: [{ netWinnings: [10, 20] }, { netWinnings: [-10, -20] }] },
  });
  expect((await on(two, group, "GET /groups/{id}/bets")).total).toBe(3);
  await expectRefusal(table(outsider, group), 404);

  await on(organiser, group, "POST /groups/{id}/seasons", { body: { name: "Spring" } });
  await on(one, group, "DELETE /groups/{id}/members/{userId}", { params: { userId: "me" } });
  expect(lines(await table(two, group))).toEqual([
    [null, "Olga", 0],
    [null, "Player 2", 0],
  ]);
  expect(lines(await table(two, group, { season: group.season.id }))).toEqual(standing);
  const { seasons } = await on(two, group, "GET /groups/{id}/seasons");
  expect(seasons).toMatchObject([{ name: "Spring", champions: [] }, { champions: [{ id: one.id }] }]);
  expect((await on(two, group, "GET /groups/{id}/members", { query: { search: "olg" } })).members).toMatchObject([
    { role: "organiser" },
  ]);
});

test("a repeating bet opens once after downtime, in its group", async () => {
  const { organiser, group } = await givenGroup(world);
  const first = await organiser.create({ groupId: group.id, pick: 0, repeat: { every: "day", timeZone: "UTC" } });
  await world.skip(72 * HOUR);
  await world.runDueWork();
  const { bets } = await on(organiser, group, "GET /groups/{id}/bets");
  expect(bets.map(({ deadline }) => (Date.parse(deadline) - Date.parse(first.deadline)) / HOUR)).toEqual([72, 0]);
  expect((await on(organiser, first, "DELETE /bets/{id}/repeat")).bet.repeat).toMatchObject({ stopped: "asked" });
});
