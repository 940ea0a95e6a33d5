import fc from "fast-check";
import { expect, test } from "vitest";
import { poolPointsOf } from "../../../scripts/soak/checks/rules.ts";
import { gameNames, games } from "../../../scripts/soak/games.ts";
import { createPool, enterResults, on, playPool, questionsOf } from "../../../tests/support/groups.ts";
import { HOUR, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const PLAYERS = 4;

/** A question, each player's pick on it or null, and the results that it is given in turn. */
const question = fc.constantFrom(...gameNames).chain((game) => {
  const { picks, results } = games[game];
  return fc.record({
    game: fc.constant(game),
    round: fc.constantFrom("A", "B", null),
    points: fc.constantFrom(1, 2, 100),
    picks: fc.array(fc.constantFrom(...picks, null), { minLength: PLAYERS, maxLength: PLAYERS }),
    results: fc.array(fc.constantFrom(...picks, ...results, "void"), { minLength: 1, maxLength: 3 }),
  });
});

const byId = (questions, answerOf) =>
  Object.fromEntries(questions.map((each, id) => [id, answerOf(each)]).filter(([, answer]) => answer != null));

test("through any corrections, the tables and the payout are what the bank test's own rules give", async () => {
  const host = await world.player();
  const players = await world.players(PLAYERS);
  const winnerCounts = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(question, { minLength: 1, maxLength: 6 }), async (questions) => {
      const asked = questions.map(({ game, round, points }) => {
        return { ...games[game].fields, question: game, round, points, deadline: world.inMs(HOUR) };
      });
      const pool = await createPool(host, asked, { wager_amount: 1.5 });
      const sheets = players.map((_, place) => byId(questions, ({ picks }) => picks[place]));
      for (const [place, player] of players.entries()) await playPool(player, pool, sheets[place]);

      let entered = {};
      const pointsIn = (round?) => {
        const counted = questions.map((each) => (!round || each.round === round ? each : { ...each, points: 0 }));
        return poolPointsOf(counted, sheets, entered);
      };
      for (const turn of [0, 1, 2]) {
        const changes = byId(questions, ({ results }) => results[turn]);
        entered = { ...entered, ...changes };
        await enterResults(host, pool, changes);
        for (const round of new Set([undefined, ...questions.map((each) => each.round ?? undefined)])) {
          const all = pointsIn(round);
          const expected = players
            .map(({ id }, at) => ({ id, points: all[at], rank: 1 + all.filter((each) => each > all[at]).length }))
            .sort((one, other) => one.rank - other.rank);
          const table = await on(players[turn], pool, "GET /bets/{id}/table", { query: { round } });
          expect(table).toMatchObject({ rows: expected, you: expected.find(({ id }) => id === players[turn].id) });
        }
      }
      const points = pointsIn();
      expect((await questionsOf(players[0], pool)).reduce((sum, { earned }) => sum + earned, 0)).toBe(points[0]);

      const winners = players.filter((_, place) => points[place] === Math.max(1, ...points));
      const { bet } = await host.act(pool, "resolve", {});
      expect(bet.winners).toMatchObject(winners.map(({ id }) => ({ id, payout: 6 / winners.length })));
      expect(bet.pool.leaders).toBe(winners.length);
      winnerCounts.add(winners.length);
    }),
    { seed: 14, numRuns: 20, endOnFailure: true },
  );
  expect([...winnerCounts]).toEqual(expect.arrayContaining([0, 1, 2]));
});
