import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { DAY, expectRefusal, HOUR, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { users } from "../tables.ts";
import { sessionUseWriter, writeUses } from "./renewal.ts";

const world = worldForFile();

async function minutesIdle({ id }) {
  const [{ lastActiveAt }] = await world.deps.db.select().from(users).where(eq(users.id, id));
  return Math.round((Date.parse(world.inMs(0)) - lastActiveAt.getTime()) / MINUTE);
}

test("uses are written after their calls, each with the time of its own call", async () => {
  const [ana, ben, cy] = await world.players(3);
  await world.skip(HOUR);
  await ana.wallet();
  await world.skip(10 * MINUTE);
  await ben.wallet();
  await world.skip(10 * MINUTE);
  expect(await minutesIdle(ana)).toBe(80);
  await sessionUseWriter.run(world.deps);
  expect(await Promise.all([ana, ben, cy].map(minutesIdle))).toEqual([20, 10, 80]);

  await world.skip(90 * DAY - 15 * MINUTE);
  await expectRefusal(ana.wallet(), 401);
  await ben.wallet();
});

test("a use that another replica writes late never moves the last use backwards", async () => {
  const ana = await world.player();
  const [{ id: sessionId }] = (await ana.api("GET /users/me/sessions")).sessions;
  await writeUses(world.deps.db, [{ sessionId, at: world.inMs(-DAY), idleSeconds: 120 }]);
  expect(await minutesIdle(ana)).toBe(0);
  await world.skip(90 * DAY - HOUR);
  await ana.wallet();
});

test("a use that is written after its session ended does not bring it back", async () => {
  const ana = await world.player();
  await world.skip(HOUR);
  await ana.api("POST /auth/logout");
  await sessionUseWriter.run(world.deps);
  await expectRefusal(ana.wallet(), 401);
});
