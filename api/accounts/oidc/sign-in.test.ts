import { decodeJwt, decodeProtectedHeader, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, expect, test } from "vitest";
import { startIdentityProvider } from "../../../tests/support/identity-provider.ts";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { createApp } from "../../app.ts";
import { startSession } from "../sessions/sessions.ts";

const provider = await startIdentityProvider();
afterAll(() => provider.stop());
const world = worldForFile(provider.env);
const sync = (token, body = {}) => world.visitor("POST /users/sync", { token, body });
const replica = () => createApp({ ...world.deps, settings: structuredClone(world.deps.settings) });
const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

test("first sign-ins at once make one account, which is no guest", async () => {
  const token = await provider.idToken({ sub: "ben", name: "Ben", email: "Ben@example.com" });
  const answers = await Promise.all([1, 2, 3].map(() => sync(token, { clerkUserId: "ben", email: "x@example.com" })));
  expect(new Set(answers.map(({ user }) => user.id)).size).toBe(1);
  expect(answers[0].user).toMatchObject({
    display_name: "Ben",
    email: "ben@example.com",
    isGuest: false,
    balance: 100,
  });
});

async function resigned(alg, key) {
  const real = await provider.idToken();
  return new SignJWT(decodeJwt(real)).setProtectedHeader({ ...decodeProtectedHeader(real), alg }).sign(key);
}

test.each(
  Object.entries({
    forged: async () => resigned("RS256", (await generateKeyPair("RS256")).privateKey),
    "signed with the client secret": () => resigned("HS256", new TextEncoder().encode("secret")),
    unsigned: async () => new UnsecuredJWT(decodeJwt(await provider.idToken())).encode(),
    expired: () => provider.idToken({ exp: Math.floor(Date.now() / 1000) - 60 }),
    endless: () => provider.idToken({ exp: undefined }),
    "from another issuer": () => provider.idToken({ iss: "https://other.example" }),
    "for another audience": () => provider.idToken({ aud: "other" }),
    "issued to another client": () => provider.idToken({ aud: ["potluck", "other"], azp: "other" }),
    "about nobody": () => provider.idToken({ sub: undefined }),
    gibberish: () => "a.b.c",
  }),
)("a token that is %s gets nobody in", async (_, make) => {
  await expectRefusal(sync(await make()), 401);
});

test("identity headers prove nothing, and a provider's token is good for sync alone", async () => {
  const idToken = await provider.idToken();
  const { user } = await sync(idToken);
  const headers = {
    "x-clerk-user-id": "ana",
    "x-user-id": user.id,
    "x-user-email": "ben@example.com",
    "x-user-name": "User",
    "x-user-phone": "+14155550100",
  };
  expect((await world.request("GET", "/api/users/me", { headers })).status).toBe(401);
  expect((await world.request("POST", "/api/users/sync", { headers, body: { clerkUserId: "ana" } })).status).toBe(401);
  await expectRefusal(world.clientFor(idToken)("GET /users/me"), 401);
  await expectRefusal(sync(idToken, { clerkUserId: "ben" }), 403, "wrong_subject");
});

test("an email never merges two accounts, and an unverified one is not kept", async () => {
  const body = { name: "Cy", email: "cy@example.com", password: "correct horse" };
  const builtIn = await world.visitor("POST /auth/register", { body });
  const { user } = await sync(await provider.idToken({ sub: "cy", email: body.email, email_verified: true }));
  expect(user.id).not.toBe(builtIn.user.id);
  expect(user).toMatchObject({ email: null, display_name: "User" });
  const unverified = { sub: "dee", name: "dee@example.com", email: "dee@example.com", email_verified: false };
  expect((await sync(await provider.idToken(unverified))).user).toMatchObject({ email: null, display_name: "dee" });
});

test("a session gets no other token than its own, and the cookie gets none", async () => {
  const ana = await world.player();
  expect((await sync(ana.token)).token).toBe(ana.token);
  await expectRefusal(sync(ana.token, { clerkUserId: "ben" }), 403, "wrong_subject");
  for (const kind of ["embed", "chat", "apiKey"])
    await expectRefusal(sync(await startSession(world.deps.db, ana.id, kind, "test")), 403, "session_not_admitted");
  const headers = { cookie: `potluck_session=${ana.token}`, origin: world.deps.settings.publicUrl };
  expect((await world.request("POST", "/api/users/sync", { headers })).status).toBe(401);
});

async function visitProvider() {
  const started = await world.request("POST", "/api/auth/hosted/start", { body: { next: "/wallet" } });
  expect(new URL(started.json.url).searchParams.get("code_challenge_method")).toBe("S256");
  const callback = (await fetch(started.json.url, { redirect: "manual" })).headers.get("location");
  return { callback, cookie: cookiesOf(started) };
}
const comeBack = ({ callback, cookie }) => replica().request(callback, { headers: { cookie } });

test("each step may reach another replica", async () => {
  const returned = await comeBack(await visitProvider());
  expect(returned.headers.get("location")).toBe("/login?hosted=returned&next=%2Fwallet");
  const ask = (origin) =>
    world.request("POST", "/api/auth/hosted/token", { headers: { cookie: cookiesOf(returned), origin } });
  expect((await ask("http://blog.example")).status).toBe(403);
  const { token } = await sync((await ask(world.deps.settings.publicUrl)).json.idToken);
  expect((await world.clientFor(token)("POST /auth/logout")).providerLogoutUrl).toContain(provider.env.OIDC_ISSUER);
});

test("a code is no good in another browser, or with another nonce", async () => {
  const [mine, theirs] = [await visitProvider(), await visitProvider()];
  const answers = [await comeBack({ ...theirs, cookie: mine.cookie }), await comeBack({ ...theirs, cookie: "" })];
  provider.person = { ...provider.person, nonce: "another" };
  answers.push(await comeBack(mine));
  delete provider.person.nonce;
  for (const answer of answers) {
    expect(answer.headers.get("location")).toContain("hosted=failed");
    expect(cookiesOf(answer)).toBe("");
  }
});

test("a provider that is down stops only hosted sign-in, until it is back", async () => {
  await provider.stop();
  const app = replica();
  const post = async (path) => (await app.request(`/api${path}`, { method: "POST", body: '{"name":"Eli"}' })).status;
  expect([await post("/auth/guest"), await post("/auth/hosted/start")]).toEqual([201, 503]);
  await provider.resume();
  expect(await post("/auth/hosted/start")).toBe(200);
});
