import { afterAll, expect, test } from "vitest";
import { startMailServer } from "../../../tests/support/mail-server.ts";
import { expectRefusal, HOUR, worldForFile } from "../../../tests/support/world.ts";
import { hostCommands } from "../../cli/host-commands.ts";
import { startSession } from "../sessions/sessions.ts";
import { passwordResets } from "../tables.ts";

const mailbox = await startMailServer();
afterAll(() => mailbox.close());
const world = worldForFile({ SMTP_URL: mailbox.url, RATE_LIMIT: "on" });
const [password, newPassword] = ["correct horse", "battery staple"];
const patiently = { timeout: 30_000 };

const register = async (email) =>
  world.playerOf(await world.visitor("POST /auth/register", { body: { name: "Ana", email, password } }));
const login = (email, password) => world.visitor("POST /auth/login", { body: { email, password } });
const forgot = (email) => world.request("POST", "/api/auth/forgot-password", { body: { email } });
const reset = (token) => world.visitor("POST /auth/reset-password", { body: { token, password: newPassword } });
const tokenIn = (text) => /\/reset-password#(\S+)/.exec(text)[1];
const hostToken = async (email) => tokenIn((await hostCommands["reset-password"].run(world.deps, [email])).lines[1]);

test("a mailed link sets the password once, and ends every session and other link", async () => {
  const ana = await register("ana@example.com");
  const other = await hostToken(" ANA@example.com");
  await forgot("Ana@Example.com");
  await expect.poll(() => mailbox.received, patiently).toMatchObject([{ to: ["ana@example.com"] }]);
  const token = tokenIn(mailbox.received[0].text);
  expect(JSON.stringify([await world.deps.db.select().from(passwordResets), world.logLines])).not.toContain(token);

  const outcomes = await Promise.allSettled([reset(token), reset(token)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expectRefusal(reset(other), 410, "link_expired");
  await expectRefusal(ana.api("GET /auth/check"), 401);
  await expectRefusal(login("ana@example.com", password), 401);
  expect((await login("ana@example.com", newPassword)).user.id).toBe(ana.id);
});

test("answers and limits are the same with or without an account, even when mail fails", async () => {
  await register("ben@example.com");
  mailbox.refusing = true;
  for (const email of ["ben@example.com", "nobody@example.com"]) {
    const statuses = [];
    for (const _ of [1, 2, 3, 4]) statuses.push((await forgot(email)).status);
    expect(statuses).toEqual([204, 204, 204, 429]);
  }
  await expect.poll(() => world.logLines.filter((line) => line.includes("was not sent")), patiently).toHaveLength(3);
  await login("ben@example.com", password);
});

test("the host's link lasts an hour, and needs an account", async () => {
  await register("cy@example.com");
  const token = await hostToken("cy@example.com");
  await world.skip(HOUR);
  await expectRefusal(reset(token), 410);
  expect((await hostCommands["reset-password"].run(world.deps, ["nobody"])).ok).toBe(false);
});

test("a change needs the current password, and keeps this session alone", async () => {
  const dee = await register("dee@example.com");
  const other = world.playerOf(await login("dee@example.com", password));
  const change = (currentPassword) =>
    dee.api("PUT /users/me/password", { body: { currentPassword, password: newPassword } });
  await expectRefusal(change("wrong horse"), 403, "wrong_password");
  await change(password);
  await dee.api("GET /auth/check");
  await expectRefusal(other.api("GET /auth/check"), 401);
  await login("dee@example.com", newPassword);
});

test("signing out everywhere ends that person's sessions of every kind, and nobody else's", async () => {
  const [eli, flo] = await world.players(2);
  const key = await startSession(world.deps.db, eli.id, "apiKey", "test");
  await eli.api("POST /auth/logout-everywhere");
  for (const token of [eli.token, key]) await expectRefusal(world.clientFor(token)("GET /auth/check"), 401);
  await flo.api("GET /auth/check");
});
