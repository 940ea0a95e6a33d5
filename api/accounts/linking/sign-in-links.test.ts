import { expect, test } from "vitest";
import { columnsHolding } from "../../../tests/support/everything.ts";
import { deviceToken } from "../../../tests/support/linking.ts";
import { expectRefusal, HOUR, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { hostCommands } from "../../cli/host-commands.ts";
import { suspend } from "../suspension.ts";

const world = worldForFile();

const spend = (token) => world.visitor("POST /auth/device-link", { body: { token } });
const check = async (token) => (await world.visitor("POST /auth/device-link/check", { body: { token } })).account;
const askHost = (who) => hostCommands["sign-in-link"].run(world.deps, [who]);

test("a device link is spent by one press, and not by being fetched or checked", async () => {
  const ana = await world.player("Ana");
  const token = await deviceToken(ana);
  expect(await columnsHolding(world, token)).toEqual([]);
  expect(await check(token)).toEqual({ name: "Ana", username: ana.user.username });

  const second = world.playerOf(await spend(token));
  for (const device of [ana, second]) expect((await device.api("GET /users/me")).id).toBe(ana.id);
  expect(await check(token)).toBeNull();
  await expectRefusal(spend(token), 410, "link_expired");
});

test("a device link ends after ten minutes, with a newer one, and on signing out everywhere", async () => {
  const ana = await world.player();
  const [older, newer] = [await deviceToken(ana), await deviceToken(ana)];
  await expectRefusal(spend(older), 410);
  await world.skip(9 * MINUTE);
  expect(await check(newer)).not.toBeNull();
  await world.skip(MINUTE);
  await expectRefusal(spend(newer), 410);

  const last = await deviceToken(ana);
  await ana.api("POST /auth/logout-everywhere");
  await expectRefusal(spend(last), 410);
});

test("the host's link lets a locked-out guest back in for a day, unless they are suspended", async () => {
  const ana = await world.player("Locked Out");
  await ana.api("POST /auth/logout");
  const tokenFromHost = async () => (await askHost("@lockedout")).lines[1].split("#")[1];
  const token = await tokenFromHost();
  await world.skip(23 * HOUR);
  expect((await spend(token)).user.id).toBe(ana.id);

  const unspent = await tokenFromHost();
  await suspend(world.deps.db, ana.id);
  await expectRefusal(spend(unspent), 403, "account_suspended");
  expect(await askHost(ana.id)).toMatchObject({ ok: false, lines: [expect.stringContaining("suspended")] });
  await expect(askHost("nobody")).rejects.toThrow("No account matches");
});
