import { eq } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { codeOf, confirmGuest, deviceToken, inChat, link, signInOver } from "../../../tests/support/linking.ts";
import { mailWorldForFile, newAddress, password } from "../../../tests/support/mail-world.ts";
import { makeKey } from "../../../tests/support/own-account.ts";
import { unusedSubscription } from "../../../tests/support/push-service.ts";
import { startReceiver } from "../../../tests/support/receiver.ts";
import { expectRefusal } from "../../../tests/support/world.ts";
import { identities, pushSubscriptions, users } from "../../accounts/tables.ts";

const receiver = await startReceiver();
afterAll(() => receiver.close());
const { world, signInToken, resetToken, confirm, register, logIn } = await mailWorldForFile({
  OUTBOUND_ALLOW: receiver.origin,
});

const ways = [
  ["POST /auth/reset-password", resetToken],
  ["POST /auth/email-link", signInToken],
];
const follow = async (endpoint, token, keep?) =>
  world.playerOf(await world.visitor(endpoint, { body: { token, keep, password: "the owner's own" } }));
const check = async (endpoint, token) => (await world.visitor(`${endpoint}/check`, { body: { token } })).takeBack;

test.each(ways)("%s ends all that a stranger set up under an unconfirmed address", async (endpoint, tokenFor) => {
  const email = newAddress();
  const stranger = await register(email);
  const [theirChat, ownChat] = [await inChat(world, "Stranger"), await inChat(world, "Owner", "slack")];
  for (const chat of [theirChat, ownChat]) await link(chat, stranger);
  const {
    bet,
    players: [guest],
  } = await world.givenBet([0]);
  await stranger.join(bet, 1);
  await confirmGuest(await signInOver(world, guest, stranger), guest);
  const [{ token: key }, device, code] = [await makeKey(stranger), await deviceToken(stranger), await codeOf(stranger)];
  await world.clientFor(key)("GET /wallet");
  await stranger.api("POST /push/subscriptions", {
    body: { ...unusedSubscription(), endpoint: `${receiver.origin}/push` },
  });
  await stranger.api("POST /webhooks", { body: { url: receiver.origin } });
  await stranger.api("PUT /users/me/email", { body: { email: newAddress(), password } });

  const token = await tokenFor(email);
  const { identities: listed } = await check(endpoint, token);
  expect(listed.map(({ name }) => name).sort()).toEqual(["Owner", "Stranger"]);
  const owner = await follow(endpoint, token, [listed.find(({ name }) => name === "Owner").id]);

  expect(owner.user).toMatchObject({
    id: stranger.id,
    emailStatus: "confirmed",
    pendingEmail: null,
    pendingMerge: null,
  });
  for (const old of [stranger.token, key]) await expectRefusal(world.clientFor(old)("GET /wallet"), 401);
  await expectRefusal(logIn(email), 401);
  await expectRefusal(world.visitor("POST /auth/device-link", { body: { token: device } }), 410);
  await expect((await inChat(world)).api("POST /chat/me/link", { body: { code } })).rejects.toThrow(/code/);
  expect((await theirChat.again()).id).not.toBe(owner.id);
  expect((await ownChat.again()).id).toBe(owner.id);
  expect((await owner.api("GET /webhooks")).webhooks).toEqual([]);
  expect(await world.deps.db.$count(pushSubscriptions)).toBe(0);
  expect((await owner.wallet()).activeBets).toBe(10);
});

test.each(ways)("%s asks nothing and unlinks nothing once the address is confirmed", async (endpoint, tokenFor) => {
  const email = newAddress();
  const [ana, chat] = [await register(email), await inChat(world)];
  await link(chat, ana);
  await confirm(email);
  const token = await tokenFor(email);
  expect(await check(endpoint, token)).toBeNull();
  expect((await follow(endpoint, token, [])).user.hasPassword).toBe(true);
  expect((await chat.again()).id).toBe(ana.id);
});

test("a reset link unlinks a stranger's provider", async () => {
  const email = newAddress();
  const { id: userId } = await register(email);
  await world.deps.db.insert(identities).values({ provider: "https://id.example", subject: "1", userId });
  const token = await resetToken(email);
  expect((await check("POST /auth/reset-password", token)).identities).toMatchObject([
    { platform: null, name: "https://id.example" },
  ]);
  await follow("POST /auth/reset-password", token, []);
  expect(await world.deps.db.$count(identities, eq(identities.userId, userId))).toBe(0);
});

test("a guest who never confirmed gets back in by a sign-in link", async () => {
  const [guest, email] = [await world.player(), newAddress()];
  await guest.api("PUT /users/me/email", { body: { email } });
  const { user } = await follow("POST /auth/email-link", await signInToken(email));
  expect(user).toMatchObject({ id: guest.id, email, signsInByMail: true });
  await expectRefusal(guest.wallet(), 401);
});

test("a program that sends no list unlinks nothing from an account of release 0.1.0", async () => {
  const email = newAddress();
  const [ana, chat] = [await register(email), await inChat(world)];
  await link(chat, ana);
  await world.deps.db.update(users).set({ emailStatus: "legacy" }).where(eq(users.id, ana.id));
  await follow("POST /auth/reset-password", await resetToken(email));
  expect((await chat.again()).id).toBe(ana.id);
});
