import { afterAll, beforeEach, expect, test } from "vitest";
import { addConfirmedEmail } from "../../../tests/support/linking.ts";
import { startMailServer } from "../../../tests/support/mail-server.ts";
import { expectRefusal, HOUR, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { hostCommands } from "../../cli/host-commands.ts";
import { startSession } from "../sessions/sessions.ts";
import { passwordResets } from "../tables.ts";

const mailbox = await startMailServer();
afterAll(() => mailbox.close());
const world = worldForFile({ SMTP_URL: mailbox.url, RATE_LIMIT: "on" });
const [password, newPassword] = ["correct horse", "battery staple"];

beforeEach(() => {
  Object.assign(mailbox, { refusing: false, received: [] });
});

async function register(email) {
  const player = await world.player();
  await addConfirmedEmail(world, player, email);
  return player;
}

const login = (email, password) => world.visitor("POST /auth/login", { body: { email, password } });
const forgot = (email, next?) => world.request("POST", "/api/auth/forgot-password", { body: { email, next } });
const isUsable = async (token) =>
  (await world.visitor("POST /auth/reset-password/check", { body: { token } })).isUsable;
const reset = (token) => world.visitor("POST /auth/reset-password", { body: { token, password: newPassword } });
const tokenIn = (text) => /\/reset-password\S*#(\S+)/.exec(text)[1];
const hostToken = async (email) => tokenIn((await hostCommands["reset-password"].run(world.deps, [email])).lines[1]);

test("a mailed link sets the password once, and ends every session and other link", async () => {
  const ana = await register("ana@example.com");
  const other = await hostToken(" ANA@example.com");
  await forgot("Ana@Example.com");
  await world.runDueWork();
  expect(mailbox.received).toMatchObject([{ to: ["ana@example.com"] }]);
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
  await world.runDueWork();
  await login("ben@example.com", password);

  mailbox.refusing = false;
  await world.skip(MINUTE);
  await world.runDueWork();
  expect(mailbox.received, "one mail answers all three requests").toMatchObject([{ to: ["ben@example.com"] }]);
});

test("a refused mail is retried, using up no tries, and its link has a whole hour from then", async () => {
  await register("gus@example.com");
  mailbox.refusing = true;
  await forgot("gus@example.com");
  for (const minutes of [1, 4, 16, 64]) {
    await world.runDueWork();
    await world.skip(minutes * MINUTE);
  }
  expect(world.logLines.join()).toContain('"responseCode":451');
  mailbox.refusing = false;
  await Promise.all([world.runDueWork(), world.runDueWork()]);
  expect(mailbox.received).toMatchObject([{ to: ["gus@example.com"] }]);
  expect(JSON.stringify([await world.deps.db.select().from(passwordResets), world.logLines])).not.toContain("rst_");

  mailbox.refusing = true;
  for (const minutes of [1, 4, 50]) {
    expect((await forgot("gus@example.com")).status).toBe(204);
    await world.runDueWork();
    await world.skip(minutes * MINUTE);
    await world.runDueWork();
  }
  await reset(tokenIn(mailbox.received[0].text));
  mailbox.refusing = false;
  await world.skip(HOUR);
  await world.runDueWork();
  expect(mailbox.received, "a new password cancels the mail that was waiting").toHaveLength(1);
});

test("a mailed link keeps the destination, and can be checked without spending it", async () => {
  await register("hal@example.com");
  await forgot("hal@example.com", "/b/abc?pick=1");
  await world.runDueWork();
  const [{ text }] = mailbox.received;
  expect(text).toContain("/reset-password?next=%2Fb%2Fabc%3Fpick%3D1#rst_");
  expect(await isUsable(tokenIn(text))).toBe(true);
  await reset(tokenIn(text));
  expect(await isUsable(tokenIn(text))).toBe(false);
});

test("the host's link lasts an hour, and needs an account", async () => {
  await register("cy@example.com");
  const token = await hostToken("cy@example.com");
  await world.skip(HOUR);
  expect(await isUsable(token)).toBe(false);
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
