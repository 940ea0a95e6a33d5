import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPool, enterResults, on, playPool } from "../../../../tests/support/groups.ts";
import { DAY, worldForFile } from "../../../../tests/support/world.ts";
import { askGamesAs } from "../../../contract/games.ts";

const world = worldForFile();

/** Moves the clock to a month's first day next year, since sessions would not last until then, and gives that year. */
async function skipToNextYear(month) {
  const now = new Date(world.inMs(0));
  const year = now.getUTCFullYear() + 1;
  await world.skip(Date.UTC(year, month - 1) - now.getTime());
  return year;
}

/** Imports a file, has each player make one pick throughout, pastes the file again for its results, and pays out. */
async function play({ text, timeZone, style, picks }) {
  const host = await world.player("Host");
  const { questions } = await host.api("POST /bets/draft/pool", { body: { text, timeZone } });
  const pool = await createPool(host, askGamesAs(style, questions));
  const players = await world.players(picks.length);
  for (const [place, player] of players.entries()) {
    await playPool(player, pool, Object.fromEntries(questions.map((_, id) => [id, picks[place]])));
  }
  await world.skip(Date.parse(pool.deadline) - Date.parse(world.inMs(0)) + DAY);
  const { results, unmatched } = await on(host, pool, "POST /bets/{id}/draft/results", { body: { text, timeZone } });
  expect(unmatched).toEqual([]);
  await enterResults(host, pool, results);
  await host.act(pool, "resolve", {});
  await world.skip(4 * DAY);
  await world.runDueWork();
  const { rows } = await on(host, pool, "GET /bets/{id}/table");
  return {
    questions,
    points: players.map(({ id }) => rows.find((row) => row.id === id).points),
    balances: await Promise.all(players.map(async (player) => (await player.money())[0])),
  };
}

const villageCup = (year) => `Village cup
Stage;Date;Kick-off;Home;Away;Score
Group A;01/06/${year};14:00;Millbrook;Oakley;1:0
Group A;08/06/${year};14:00;Oakley;Millbrook;2:2
Group B;08/06/${year};16:30;Fenwick;Saltby;3:1
Group B;15/06/${year};16:30;Saltby;Fenwick;0:2
Final;22/06/${year};19:00;Millbrook;Fenwick;2:1`;

test.each([
  {
    style: "scores",
    picks: [
      [1, 0],
      [0, 2],
      [1, 1],
    ],
    points: [6, 3, 1],
  },
  { style: "winnersOrDraws", picks: [0, 1, 2], points: [3, 1, 1] },
])("a pasted cup is played to payout, for $style", async ({ style, picks, points }) => {
  const played = await play({ text: villageCup(await skipToNextYear(5)), timeZone: "Europe/London", style, picks });
  expect(played).toMatchObject({ points, balances: [120, 90, 90] });
});

test.runIf(process.env.POOL_FIXTURES)("the 2022 World Cup is played to payout", async () => {
  const year = await skipToNextYear(11);
  const file = readFileSync(join(process.env.POOL_FIXTURES, "world-cup-2022.csv"), "utf8");
  const played = await play({
    text: file.replaceAll("2022-", `${year}-`),
    timeZone: "Asia/Qatar",
    style: "scores",
    picks: [
      [1, 0],
      [2, 1],
      [0, 2],
      [0, 0],
      [1, 1],
    ],
  });
  expect(played.questions).toHaveLength(64);
  expect(played.questions[0].deadline).toBe(`${year}-11-20T16:00:00Z`);
  expect(played).toMatchObject({ points: [49, 47, 34, 31, 23], balances: [140, 90, 90, 90, 90] });
});

test("a paste may be longer than other bodies, and a refusal carries its row", async () => {
  const { api } = await world.player();
  const rows = `A,B,${"x".repeat(900)}\n`.repeat(499);
  const read = (last) => api("POST /bets/draft/pool", { body: { text: `Home,Away,Notes\n${rows}${last}` } });
  expect((await read("C,D")).questions).toHaveLength(500);
  await expect(read(",D,late")).rejects.toMatchObject({ status: 400, body: { field: "text", row: 501 } });
});
