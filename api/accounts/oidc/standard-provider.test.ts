import { randomUUID } from "node:crypto";
import { afterAll, beforeEach, expect, test } from "vitest";
import { fetchLosingAnAnswer } from "../../../tests/support/lost-answer.ts";
import { startStandardProvider } from "../../../tests/support/standard-provider.ts";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { createApp } from "../../app.ts";
import { hostCommands } from "../../cli/host-commands.ts";
import { createClient } from "../../contract/client.ts";
import { findOrCreatePerson } from "../identities.ts";
import { startSession } from "../sessions/sessions.ts";
import { users } from "../tables.ts";

const provider = await startStandardProvider();
afterAll(() => provider.stop());
const world = worldForFile({ ...provider.env, RATE_LIMIT: "on" });
const password = "correct horse";

beforeEach(() => {
  Object.assign(provider, { onlyMethod: undefined, isUserInfoDown: false });
  world.logLines.length = 0;
});

/** A browser silently drops a cookie of more than 4,096 bytes. */
const cookieFrom = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .filter((cookie) => cookie.length <= 4096)
    .join("; ");

/** Goes to the provider and back, on a newly started server, and returns what the login page is then given. */
async function comeBackAs(person, oidcSettings = {}) {
  provider.person = person;
  const { settings } = world.deps;
  const app = createApp({ ...world.deps, settings: { ...settings, oidc: { ...settings.oidc, ...oidcSettings } } });
  const started = await app.request("/api/auth/hosted/start", { method: "POST", body: "{}" });
  const callback = await provider.visit((await started.json()).url);
  const returned = await app.request(callback, { headers: { cookie: cookieFrom(started) } });
  return (await world.request("POST", "/api/auth/hosted/token", { headers: { cookie: cookieFrom(returned) } })).json;
}

const sync = ({ idToken }, body = {}) => world.visitor("POST /users/sync", { token: idToken, body });
const link = ({ idToken }, password) => world.visitor("POST /auth/hosted/link", { token: idToken, body: { password } });
const signInAs = async (person) => (await sync(await comeBackAs(person))).user;
const someone = (name) => ({ sub: randomUUID(), name, email: `${name.toLowerCase()}@example.com` });
const register = async ({ name, email }) =>
  world.playerOf(await world.visitor("POST /auth/register", { body: { name, email, password } }));

/** An account as release 0.1.0 made it for such a provider. */
async function namelessAccountOf({ sub }) {
  const id = await findOrCreatePerson(
    world.deps,
    { provider: provider.env.OIDC_ISSUER, subject: sub },
    { name: "User" },
  );
  return world.playerOf({ user: { id }, token: await startSession(world.deps.db, id, "web", "test") });
}

test("a name and an email that are given at UserInfo alone reach the account", async () => {
  expect(await signInAs(someone("Ana"))).toMatchObject({ display_name: "Ana", email: "ana@example.com" });
  expect(await signInAs({ ...someone("Abe"), email_verified: false })).toMatchObject({
    display_name: "Abe",
    email: null,
  });
});

test("a later sign-in fills in what is missing, and changes nothing else", async () => {
  const ben = someone("Ben");
  const old = await namelessAccountOf(ben);
  expect(await signInAs(ben)).toMatchObject({ id: old.id, display_name: "Ben", username: "ben", email: ben.email });
  await old.api("PUT /users/me/profile", { body: { name: "Benny" } });
  expect(await signInAs({ ...ben, email: "new@example.com" })).toMatchObject({
    display_name: "Benny",
    email: ben.email,
  });

  const bea = someone("Bea");
  await (await namelessAccountOf(bea)).api("PUT /users/me/profile", { body: { username: "queenbee" } });
  expect(await signInAs(bea)).toMatchObject({ display_name: "Bea", username: "queenbee" });
});

test("someone with no name is asked for one, once", async () => {
  const [newcomer, returning] = [{ sub: "cy" }, { sub: "cal" }];
  await namelessAccountOf(returning);
  for (const person of [newcomer, returning]) {
    const returned = await comeBackAs(person);
    expect(returned.needsName).toBe(true);
    await expectRefusal(sync(returned, { chosenName: " " }), 400);
    expect((await sync(returned, { chosenName: "Cy" })).user.display_name).toBe("Cy");
    expect((await comeBackAs(person)).needsName).toBe(false);
  }
});

test("when UserInfo is down, a member still signs in, and the log says so", async () => {
  const dee = someone("Dee");
  const { id } = await signInAs(dee);
  provider.isUserInfoDown = true;
  expect(await signInAs(dee)).toMatchObject({ id, display_name: "Dee" });
  expect(world.logLines.join()).toContain("UserInfo");
});

test.each([80, 500])("an ID token with %i groups signs in", async (length) => {
  const groups = Array.from({ length }, () => randomUUID());
  expect((await signInAs({ ...someone(`Eli${length}`), groups })).id).toMatch(/^usr_/);
});

test.each(["client_secret_basic", "client_secret_post"])("a client held to %s signs in", async (method) => {
  provider.onlyMethod = method;
  expect((await signInAs({ sub: method })).id).toMatch(/^usr_/);
});

test("each step that fails logs its cause, without the secret", async () => {
  expect(await comeBackAs(someone("Flo"), { clientSecret: "hunter2" })).toMatchObject({ code: "unauthenticated" });
  const warnings = world.logLines.filter((line) => line.includes('"level":"warn"'));
  expect(warnings).toEqual([expect.stringContaining("invalid_client"), expect.stringContaining("cookie")]);
  expect(world.logLines.join()).not.toContain("hunter2");
});

test("a member who comes with their own email is told, and their password makes it one account", async () => {
  const gus = someone("Gus");
  const member = await register(gus);
  const accounts = await world.deps.db.$count(users);
  const returned = await comeBackAs(gus);
  expect(returned.accountWithEmail).toEqual({ email: gus.email, hasPassword: true });
  await expectRefusal(link(returned, "wrong horse"), 401, "wrong_credentials");
  expect((await comeBackAs(gus)).accountWithEmail).not.toBeNull();

  for (const _ of ["once", "again after a lost answer"])
    expect((await link(returned, password)).user).toMatchObject({ id: member.id, balance: 100 });
  expect((await comeBackAs(gus)).accountWithEmail).toBeNull();
  expect((await signInAs(gus)).id).toBe(member.id);
  expect(await world.deps.db.$count(users)).toBe(accounts);
});

test("a second account stays apart until the password is given, and then brings its bets along", async () => {
  const hal = someone("Hal");
  const [member, second] = [await register(hal), await namelessAccountOf(hal)];
  const [own, shared] = [await second.create({ optionIndex: 0 }), await member.create()];
  await second.join(shared, 0);
  const returned = await comeBackAs(hal);
  expect((await sync(returned)).user).toMatchObject({ id: second.id, email: null });

  await expectRefusal(link(returned, password), 409, "shared_bet");
  await member.act(shared, "cancel", { reason: "Rain" });
  expect((await link(returned, password)).user.id).toBe(member.id);
  expect(await member.money()).toEqual([190, 10, 0]);
  await member.act(own, "close");
  expect((await signInAs(hal)).id).toBe(member.id);
});

test("linking is no way around a suspension, the limit on guesses, or another account's own email", async () => {
  const ivy = someone("Ivy");
  await register(ivy);
  await hostCommands.suspend.run(world.deps, [(await namelessAccountOf(ivy)).id]);
  await expectRefusal(link(await comeBackAs(ivy), password), 403, "account_suspended");

  const jo = someone("Jo");
  await signInAs(jo);
  const renamed = await comeBackAs({ ...jo, email: ivy.email });
  expect(renamed.accountWithEmail).toBeNull();
  await expectRefusal(link(renamed, password), 409, "nothing_to_link");

  const guesser = await comeBackAs({ sub: "guesser", email: ivy.email });
  await Promise.allSettled(Array.from({ length: 10 }, () => link(guesser, "wrong horse")));
  await expectRefusal(link(guesser, password), 429);
});

test.each(["POST /users/sync", "POST /auth/hosted/link"])("%s signs in once when its answer is lost", async (name) => {
  const person = someone(`Lost${name.length}`);
  const isLinking = name.endsWith("link");
  if (isLinking) await register(person);
  const { idToken } = await comeBackAs(person);
  const api = createClient({ baseUrl: `${world.deps.settings.publicUrl}/api`, fetch: fetchLosingAnAnswer(world, /./) });
  const player = world.playerOf(await api(name, { token: idToken, body: { password } }));
  expect(player.user.email).toBe(person.email);
  expect((await player.api("GET /users/me/sessions")).sessions).toHaveLength(isLinking ? 2 : 1);
});
