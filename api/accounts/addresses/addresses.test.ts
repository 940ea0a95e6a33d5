import { describe, expect, onTestFinished, test } from "vitest";
import { confirmGuest, inChat, link, onTheWeb, signInOver } from "../../../tests/support/linking.ts";
import { mailWorldForFile, newAddress, password, tokenIn } from "../../../tests/support/mail-world.ts";
import { DAY, expectRefusal, HOUR, openWorld } from "../../../tests/support/world.ts";
import { emailLinks, identities } from "../tables.ts";

const { world, mailTo, signInToken, resetToken, confirm, register, logIn } = await mailWorldForFile({
  RATE_LIMIT: "on",
});

const me = (player) => player.api("GET /users/me");
const setEmail = (player, email, password?) => player.api("PUT /users/me/email", { body: { email, password } });
const spend = (token) => world.visitor("POST /auth/email-link", { body: { token } });
const subjectsTo = async (email) => (await mailTo(email)).map(({ subject }) => subject);

async function keptByMail(player) {
  const email = newAddress();
  await setEmail(player, email);
  await confirm(email);
  return email;
}

async function win(player) {
  const { creator, bet } = await world.givenBet([1]);
  await player.join(bet, 0);
  await creator.rule(bet, 0);
}

describe("a typed address", () => {
  test("gets only its confirmation and reset links, and news once it is confirmed", async () => {
    const email = newAddress();
    const ana = await register(email);
    await win(ana);
    const mails = await mailTo(email);
    expect(mails).toMatchObject([{ subject: "Confirm your address for Potluck" }]);
    expect(await resetToken(email)).toMatch(/^rst_/);

    await world.visitor("POST /auth/confirm-email", { body: { token: tokenIn(mails[0]) } });
    expect(await me(ana), "and the session goes on").toMatchObject({ email, emailStatus: "confirmed" });
    await logIn(email);
    await win(ana);
    expect(await subjectsTo(email)).toEqual([expect.stringMatching(/won \$20.00/)]);
    await expectRefusal(ana.api("POST /users/me/email/resend"), 409, "nothing_to_confirm");
  });

  test("has a week to be confirmed, and five mails a day however it is spelled", async () => {
    const guest = await world.player();
    await setEmail(guest, "flo@example.com");
    const [{ text }] = await mailTo("flo@example.com");
    for (const tag of [1, 2, 3]) await setEmail(await world.player(), `flo+${tag}@example.com`);
    await guest.api("POST /users/me/email/resend");
    await expectRefusal(guest.api("POST /users/me/email/resend"), 429);
    expect(await mailTo("flo@example.com")).toHaveLength(1);
    await register("flo+4@example.com");
    expect(await mailTo("flo+4@example.com"), "signing up still works").toEqual([]);

    await world.skip(7 * DAY);
    await expectRefusal(world.visitor("POST /auth/confirm-email", { body: { token: tokenIn({ text }) } }), 410);
  });

  test("that has an account is answered like any other, and only its mailbox learns why", async () => {
    const email = await keptByMail(await world.player());
    expect(await setEmail(await world.player(), email)).toMatchObject({ pendingEmail: email, isGuest: true });
    const [mail] = await mailTo(email);
    expect([mail.subject, tokenIn(mail)]).toEqual(["You already have a Potluck account", undefined]);
  });

  test("does not undo a guest's waiting merge", async () => {
    const {
      players: [guest, account],
    } = await world.givenBet([0, 1]);
    const email = newAddress();
    await setEmail(guest, email);
    await confirmGuest(await signInOver(world, guest, account), guest);
    await expectRefusal(confirm(email), 409, "merge_waiting");
    await expectRefusal(setEmail(guest, newAddress()), 409, "merge_waiting");
  });
});

describe("a sign-in link", () => {
  test("opens an account that has only an address, once, and ends no session", async () => {
    const guest = await world.player();
    const email = await keptByMail(guest);
    expect(await me(guest)).toMatchObject({ isGuest: false, hasPassword: false, signsInByMail: true });
    const token = await signInToken(email);
    expect(JSON.stringify([await world.deps.db.select().from(emailLinks), world.logLines])).not.toContain(token);
    const outcomes = await Promise.allSettled([spend(token), spend(token)]);
    expect(outcomes.map(({ value, reason }) => value?.user.id ?? reason.code).sort()).toEqual([
      "link_expired",
      guest.id,
    ]);
    await me(guest);
  });

  test("lasts an hour, and a confirmation link is none", async () => {
    const email = newAddress();
    await register(email);
    await expectRefusal(spend(tokenIn((await mailTo(email))[0])), 410);
    const token = await signInToken(email);
    await world.skip(HOUR);
    await expectRefusal(spend(token), 410);
  });

  test("is mailed once when the request is repeated, and not at all to a stranger", async () => {
    const [email, stranger] = [await keptByMail(await world.player()), newAddress()];
    for (const address of [email, email, stranger]) {
      await world.visitor("POST /auth/email-link/send", {
        body: { email: address, next: "/help" },
        idempotencyKey: address,
      });
      expect(await mailTo(stranger)).toEqual([]);
    }
    expect(await mailTo(email)).toMatchObject([{ text: expect.stringContaining("/email-link?next=%2Fhelp#eml_") }]);
  });

  test("never opens an account that has a provider", async () => {
    const player = await world.player();
    const email = await keptByMail(player);
    const earlier = await signInToken(email);
    await world.deps.db.insert(identities).values({ provider: "https://id.example", subject: "1", userId: player.id });
    await expectRefusal(spend(earlier), 410);
    await world.visitor("POST /auth/email-link/send", { body: { email } });
    expect(await mailTo(email)).toMatchObject([{ text: expect.stringMatching(/^[^#]*single sign-on[^#]*$/) }]);
  });

  test("is what a confirmed address gets in place of /bet web and linking", async () => {
    const chat = await inChat(world);
    await keptByMail(await onTheWeb(world, chat));
    await expectRefusal(chat.api("POST /chat/me/web-link"), 409, "web_account");
    await expectRefusal(link(chat, await world.player()), 409);
  });
});

describe("a change of address", () => {
  test("takes the password, waits for the new address, and tells the old one", async () => {
    const [old, next] = [newAddress(), newAddress()];
    const ana = await register(old);
    await confirm(old);
    const links = { reset: await resetToken(old), signIn: await signInToken(old) };
    await expectRefusal(setEmail(ana, next), 400);
    await expectRefusal(setEmail(ana, next, "wrong horse"), 403, "wrong_password");
    await expectRefusal(setEmail(ana, old, password), 409, "same_email");

    expect(await setEmail(ana, next, password)).toMatchObject({ email: old, pendingEmail: next });
    expect(await mailTo(old)).toMatchObject([{ text: expect.stringContaining(next) }]);
    await confirm(next);
    expect(await subjectsTo(old)).toEqual(["Your Potluck address has changed"]);
    expect((await logIn(next)).user).toMatchObject({ id: ana.id, emailStatus: "confirmed", pendingEmail: null });
    await expectRefusal(logIn(old), 401);
    await expectRefusal(spend(links.signIn), 410);
    await expectRefusal(world.visitor("POST /auth/reset-password", { body: { token: links.reset, password } }), 410);
  });

  test.each(["DELETE /users/me/email/pending", "POST /auth/logout-everywhere"])("is stopped by %s", async (stop) => {
    const [player, typo] = [await world.player(), newAddress()];
    await keptByMail(player);
    await setEmail(player, typo);
    const token = tokenIn((await mailTo(typo))[0]);
    expect(await signInToken(typo), "the mistyped address opens nothing").toBeUndefined();
    await player.api(stop);
    await expectRefusal(world.visitor("POST /auth/confirm-email", { body: { token } }), 410);
  });
});

test("with no mail server an address keeps no account, and one with a password changes at once", async () => {
  const quiet = await openWorld();
  onTestFinished(() => quiet.close());
  const [guest, email] = [await quiet.player(), newAddress()];
  await expectRefusal(setEmail(guest, email), 409, "no_mail_server");
  await guest.api("POST /users/me/credentials", { body: { email: newAddress(), password } });
  expect(await setEmail(guest, email, password)).toMatchObject({ email, emailStatus: "unconfirmed" });
});
