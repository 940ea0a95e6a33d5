import { expect, test } from "vitest";
import { columnsHolding } from "../../../tests/support/everything.ts";
import { addPassword } from "../../../tests/support/linking.ts";
import { makeKey } from "../../../tests/support/own-account.ts";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { limits } from "../../contract/limits.ts";

const world = worldForFile();
const isApiKeyOf = async (player) => (await player.api("GET /users/me/api-keys")).keys;

test("a key plays as its owner, is stored only as a hash, shows its first use, and stops when revoked", async () => {
  const ana = await world.player();
  const { key, token } = await makeKey(ana, "  Weather bot ");
  expect(await isApiKeyOf(ana)).toEqual([{ ...key, name: "Weather bot", lastUsedAt: null }]);
  expect(await columnsHolding(world, token)).toEqual([]);

  const script = world.playerOf({ user: ana.user, token });
  expect((await script.rule(await script.create({ optionIndex: 0 }), 0)).creator.id).toBe(ana.id);
  expect((await isApiKeyOf(ana))[0].lastUsedAt).toEqual(expect.any(String));

  await ana.api("DELETE /users/me/api-keys/{id}", { params: key });
  await expectRefusal(script.wallet(), 401);
  expect(await isApiKeyOf(ana)).toEqual([]);
});

test("a key makes no token, and cannot take over, export or delete the account", async () => {
  const { token } = await makeKey(await world.player());
  for (const name of [
    "POST /users/me/api-keys",
    "POST /users/me/site-sessions",
    "POST /users/me/link-code",
    "POST /chat/me/web-link",
    "POST /users/sync",
    "POST /users/me/credentials",
    "PUT /users/me/password",
    "GET /users/me/export",
    "DELETE /users/me",
  ]) {
    await expectRefusal(world.clientFor(token)(name), 403, "session_not_admitted");
  }
  const asCookie = await world.request("GET", "/api/users/me", { headers: { cookie: `potluck_session=${token}` } });
  expect(asCookie.status).toBe(401);
});

test("keys have names of their own, and no more than the limit are made, even all at once", async () => {
  const ana = await world.player();
  await makeKey(ana, "Bot");
  await expectRefusal(makeKey(ana, "bot"), 409, "key_name_taken");
  await expectRefusal(makeKey(ana, " "), 400);
  const tries = await Promise.allSettled(Array.from({ length: limits.apiKeys + 2 }, (_, n) => makeKey(ana, `${n}`)));
  expect(tries.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill("too_many_keys"));
  expect(await isApiKeyOf(ana)).toHaveLength(limits.apiKeys);
});

test("a call held open across a change of password makes no key", async () => {
  const thief = await world.player();
  const { email } = await addPassword(thief);
  const password = "correct horse";
  const owner = world.playerOf(await world.visitor("POST /auth/login", { body: { email, password } }));
  const body = new ReadableStream(
    {
      async pull(controller) {
        await owner.api("PUT /users/me/password", { body: { currentPassword: password, password: "battery staple" } });
        controller.enqueue(new TextEncoder().encode('{"name":"Back door"}'));
        controller.close();
      },
    },
    { highWaterMark: 0 },
  );
  const headers = { authorization: `Bearer ${thief.token}` };
  const late = await world.app.request("/api/users/me/api-keys", { method: "POST", headers, body, duplex: "half" });
  expect(await late.json()).toMatchObject({ error: expect.stringContaining("has just ended") });
  expect(await isApiKeyOf(owner)).toEqual([]);
});

test("a key lasts 90 days from its last use, like the session that made it", async () => {
  const ana = await world.player();
  const [used, idle] = [await makeKey(ana, "Used"), await makeKey(ana, "Idle")];
  await world.skip(89 * DAY);
  await Promise.all([world.clientFor(used.token)("GET /wallet"), ana.wallet()]);
  await world.skip(2 * DAY);
  await world.clientFor(used.token)("GET /wallet");
  await expectRefusal(world.clientFor(idle.token)("GET /wallet"), 401);
  expect((await isApiKeyOf(ana)).map(({ name }) => name)).toEqual(["Used"]);
});
