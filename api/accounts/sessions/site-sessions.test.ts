import { expect, test } from "vitest";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { endpoints } from "../../contract/endpoints.ts";

const world = worldForFile();
const allow = async (player, site) => (await player.api("POST /users/me/site-sessions", { body: { site } })).token;

test("a site's session plays as its owner, is listed under that site, and ends alone", async () => {
  const ana = await world.player();
  const [blog, forum] = [await allow(ana, "https://blog.example"), await allow(ana, "http://forum.example:8080")];
  await world.playerOf({ user: ana.user, token: blog }).create({ optionIndex: 0 });
  expect(await ana.money()).toEqual([90, 10, 0]);

  const { sessions } = await ana.api("GET /users/me/sessions");
  const params = { id: sessions.find(({ label }) => label === "https://blog.example").id };
  await expectRefusal((await world.player()).api("DELETE /users/me/sessions/{id}", { params }), 404);
  await ana.api("DELETE /users/me/sessions/{id}", { params });
  await expectRefusal(world.clientFor(blog)("GET /wallet"), 401);
  expect((await world.clientFor(forum)("GET /wallet")).balance).toBe(100);
});

test.each(["null", "blog.example", "https://blog.example/post", "javascript:alert(1)"])(
  "%s is not a site",
  async (site) => {
    await expectRefusal(allow(await world.player(), site), 400);
  },
);

test("no call trades a site's session for another token, and it is no use as a cookie", async () => {
  const token = await allow(await world.player(), "https://blog.example");
  const asCookie = await world.request("GET", "/api/wallet", { headers: { cookie: `potluck_session=${token}` } });
  expect(asCookie.status).toBe(401);

  const givingTokens = Object.entries(endpoints).filter(([, { answer }]) =>
    Object.keys(answer?.shape ?? {}).some((key) => /token/i.test(key)),
  );
  expect(givingTokens.map(([name]) => name)).toEqual(
    expect.arrayContaining(["POST /users/sync", "POST /users/me/site-sessions"]),
  );
  for (const [name, { session }] of givingTokens) {
    const [method, path] = name.split(" ");
    const { status } = await world.request(method, `/api${path}`, { token, body: {} });
    expect(status, name).toBeOneOf(session === "none" ? [400, 401, 403, 404, 409] : [401, 403]);
  }
});

test("signing out of a widget ends a login that was made for it, and no other", async () => {
  const body = { email: "ana@example.com", password: "a long password" };
  const ana = world.playerOf(await world.visitor("POST /auth/register", { body: { ...body, name: "Ana" } }));
  const logIn = async () => world.playerOf(await world.visitor("POST /auth/login", { body }));
  const isSignedIn = async (token) => (await world.clientFor(token)("GET /auth/session")).user !== null;
  const signOut = (token) => world.clientFor(token)("POST /auth/logout");
  const allowWithLogin = async ({ api }) =>
    (await api("POST /users/me/site-sessions", { body: { site: "https://blog.example", endsLogin: true } })).token;

  await signOut(await allow(ana, "https://blog.example"));
  expect(await isSignedIn(ana.token)).toBe(true);

  const elsewhere = await allow(ana, "https://forum.example");
  for (const leaving of ["first site", "later site", "login"]) {
    const login = await logIn();
    const tokens = {
      login: login.token,
      "first site": await allowWithLogin(login),
      "later site": await allow(login, "https://forum.example"),
    };
    await signOut(tokens[leaving]);
    expect(await Promise.all(Object.values(tokens).map(isSignedIn)), leaving).toEqual([false, false, false]);
  }
  expect(await isSignedIn(ana.token)).toBe(true);
  await signOut(ana.token);
  expect(await isSignedIn(elsewhere)).toBe(true);
});
