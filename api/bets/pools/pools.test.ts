import { expect, test } from "vitest";
import { createPool, enterResults, game, on, playPool, questionsOf, savePicks } from "../../../tests/support/groups.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();

const table = (player, pool, query?) => on(player, pool, "GET /bets/{id}/table", { query });
const lines = ({ rows }) => rows.map(({ name, rank, points }) => [rank, name, points]);

test("a pool of every kind of question is scored round by round, and pays the most points", async () => {
  const [host, ana, ben, cy] = [
    await world.player("Host"),
    await world.player("Ana"),
    await world.player("Ben"),
    await world.player("Cy"),
  ];
  const pool = await createPool(host, [
    game(world, 1, { round: "Week 1", points: 2 }),
    { question: "Best film?", outcomes: ["A", "B", "C"], deadline: world.inMs(HOUR), round: "week 1" },
    { question: "Crowd?", kind: "number", deadline: world.inMs(3 * HOUR), round: 2, points: 5 },
    { question: "First snow?", kind: "date", deadline: world.inMs(4 * HOUR), round: 2 },
  ]);
  expect(pool).toMatchObject({ hidden: true, pool: { questions: 4, locked: 0, next: { round: "Week 1" } } });
  expect(pool.deadline).toBe((await questionsOf(host, pool))[3].deadline);
  await playPool(ana, pool, { 0: [2, 1], 1: 0, 2: 900 });
  await playPool(ben, pool, { 0: [1, 0], 1: 1 });
  expect((await ben.read(pool)).viewer.picksMissing).toBe(0);

  await world.skip(2 * HOUR);
  expect((await ben.read(pool)).viewer.picksMissing).toBe(2);
  await enterResults(host, pool, { 0: [2, 1], 1: 1 });
  await playPool(cy, pool, { 2: 1100, 3: "2027-01-02" });
  expect(lines(await table(cy, pool))).toEqual([
    [1, "Ana", 6],
    [2, "Ben", 5],
    [3, "Cy", 0],
  ]);
  expect(await table(cy, pool, { limit: 1, page: 2 })).toMatchObject({
    rows: [{ name: "Ben" }],
    you: { rank: 3 },
    totalPages: 3,
  });
  await expectRefusal(host.act(pool, "resolve", {}), 409, "results_missing");

  const closed = await enterResults(host, pool, { 2: 1000, 3: "void" });
  expect(closed).toMatchObject({ status: "pending", pool: { decided: 4, topPoints: 11, leaders: 1 } });
  expect(lines(await table(ana, pool, { round: "2" }))).toEqual([
    [1, "Ana", 5],
    [1, "Cy", 5],
    [3, "Ben", 0],
  ]);
  expect((await questionsOf(ana, pool)).map(({ earned }) => earned)).toEqual([6, 0, 5, 0]);
  const picks = await on(ben, pool, "GET /bets/{id}/questions/{n}/picks", { params: { n: "2" } });
  expect(picks.rows.map(({ pick }) => pick)).toEqual([900, null, 1100]);
  expect(picks.counts).toEqual([
    { pick: 900, count: 1 },
    { pick: 1100, count: 1 },
  ]);

  const { bet } = await host.act(pool, "resolve", {});
  expect(bet.winners).toMatchObject([{ name: "Ana", payout: 30 }]);
  const { text } = await world.request("GET", `/api/bets/${pool.id}/export?part=picks`, { token: ana.token });
  expect(text).toContain('1,"Ana",11,"Lions 2–1 Bears","A"');
});

test("a dispute names the results that it would change, and an overturned pool is paid and ranked by them", async () => {
  const [host, ana, ben, cy] = await world.players(4);
  const pool = await createPool(host, [game(world), game(world)]);
  await playPool(ana, pool, { 0: [1, 0], 1: [1, 0] });
  await playPool(ben, pool, { 0: [1, 0], 1: [0, 1] });
  await playPool(cy, pool, { 0: [0, 0] });
  await enterResults(host, pool, { 0: [1, 0], 1: [1, 0] });
  await host.act(pool, "resolve", {});
  await expectRefusal(ben.act(pool, "dispute", { reason: "Same", result: { 1: [1, 0] } }), 400);
  const { bet } = await ben.act(pool, "dispute", { reason: "Wrong way round", result: { 0: [1, 0], 1: [0, 1] } });
  expect(bet.dispute).toMatchObject({ ruling: {}, claim: { 1: [0, 1] } });
  await expectRefusal(cy.act(pool, "vote", { result: { 0: [0, 0] } }), 400);
  await ana.act(pool, "vote", { result: {} });
  for (const voter of [cy, host]) await voter.act(pool, "vote", { result: { 1: [0, 1] } });

  expect(await ben.read(pool)).toMatchObject({ final: true, viewer: { payout: 30 } });
  expect((await table(ben, pool)).you).toMatchObject({ rank: 1, points: 6 });
  expect((await questionsOf(ben, pool))[1].result).toEqual([0, 1]);
});

test("picks are saved all or none, and a round has one last call for those who have not picked", async () => {
  const [host, ana, ben] = await world.players(3);
  const pool = await createPool(host, [game(world, 24), game(world, 25), game(world, 99, { round: "Later" })]);
  await playPool(ana, pool, { 0: [1, 0], 1: [1, 0] });
  await playPool(ben, pool, { 0: [1, 0] });
  for (const hours of [21.5, 1]) {
    await world.skip(hours * HOUR);
    await world.runDueWork();
  }
  const told = async (player) =>
    (await player.api("GET /notifications")).notifications.map(({ exactKind }) => exactKind);
  expect([await told(ana), await told(ben)]).toEqual([[], ["picks_due"]]);
  expect((await ben.api("GET /bets/my", { query: { needsMe: "true" } })).total).toBe(1);

  await world.skip(DAY);
  await expect(savePicks(ben, pool, { 1: [2, 2], 2: [2, 2] })).rejects.toMatchObject({
    code: "question_closed",
    message: expect.stringContaining("Question 2"),
  });
  expect((await questionsOf(ben, pool)).map(({ pick }) => pick)).toEqual([[1, 0], null, null]);
});
