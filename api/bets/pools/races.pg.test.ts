import { expect, test } from "vitest";
import {
  createPool,
  enterResults,
  game,
  givenGroup,
  joinGroup,
  on,
  playPool,
  questionsOf,
  savePicks,
} from "../../../tests/support/groups.ts";
import { after, race } from "../../../tests/support/races.ts";
import { worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const ROUNDS = 16;

const pointsOf = async (player, pool) => (await on(player, pool, "GET /bets/{id}/table")).you.points;

test("a pick that races its question's result is either counted or refused", async () => {
  const [host, ana] = await world.players(2);
  const pool = await createPool(host, Array(ROUNDS + 1).fill(game(world)));
  await playPool(ana, pool, {});
  const saved = [];
  for (let id = 0; id < ROUNDS; id += 1) {
    const lead = (id - ROUNDS / 2) * 2;
    const [isSaved] = await race(
      after(world, lead, () => savePicks(ana, pool, { [id]: [1, 0] })),
      after(world, -lead, () => enterResults(host, pool, { [id]: [1, 0] })),
    );
    saved.push(isSaved);
    expect(await pointsOf(ana, pool)).toBe(3 * saved.filter(Boolean).length);
  }
  expect((await questionsOf(ana, pool)).slice(0, ROUNDS).map(({ pick }) => pick !== null)).toEqual(saved);
  expect(new Set(saved)).toEqual(new Set([true, false]));
});

test("a pick that waits for the pool's lock until past its question's deadline is refused", async () => {
  const [host, ana] = await world.players(2);
  const pool = await createPool(host, [game(world, 1), game(world, 5)]);
  await playPool(ana, pool, {});
  let saving: Promise<boolean[]>;
  await world.deps.db.transaction(async (tx) => {
    await tx.execute(`select from bets where id = '${pool.id}' for update`);
    saving = race(savePicks(ana, pool, { 0: [1, 0] }));
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(async () => (await world.deps.db.execute(waiting)).length, { timeout: 20_000 }).toBe(1);
    await tx.execute(`update pool_questions set locks_at = potluck_now() where bet_id = '${pool.id}' and id = 0`);
  });
  expect(await saving).toEqual([false]);
});

test("someone who joins a group while being barred from it ends up outside", async () => {
  for (let round = 0; round < ROUNDS / 2; round += 1) {
    const { organiser, group } = await givenGroup(world);
    const pest = await world.player();
    await race(
      after(world, round, () => joinGroup(pest, group)),
      on(organiser, group, "PUT /groups/{id}/barred/{userId}", { params: { userId: pest.id } }),
    );
    expect((await pest.api("GET /groups")).groups).toEqual([]);
  }
});
