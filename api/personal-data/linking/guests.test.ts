import { describe, expect, test, vi } from "vitest";
import { columnsHolding } from "../../../tests/support/everything.ts";
import { makeFriends } from "../../../tests/support/friends.ts";
import {
  addConfirmedEmail,
  addPassword,
  confirmGuest,
  deviceToken,
  inChat,
  link,
  signInOver,
  webLinkToken,
} from "../../../tests/support/linking.ts";
import { deleteAccount } from "../../../tests/support/own-account.ts";
import { DAY, expectRefusal, worldForFile } from "../../../tests/support/world.ts";
import { cancelMergesAndLinks } from "../../accounts/linking/guest-merges.ts";
import { resetLinkFor } from "../../accounts/passwords/reset-and-change.ts";
import { suspend, unsuspend } from "../../accounts/suspension.ts";

const world = worldForFile();

const password = "correct horse";
const mergesOf = async (player) => (await player.api("GET /users/me/merges")).merges;
const whoIs = async (player) => (await player.api("GET /auth/session")).user;
const switchTo = (session, { id }) => session.api("POST /users/me/switch", { body: { userId: id } });
const decline = (account, guest, body = {}) =>
  account.api("POST /users/me/merges/{guestId}/decline", { params: { guestId: guest.id }, body });

/** A guest and an account on opposite sides of one bet, whose merge is confirmed. */
async function givenWaiting() {
  const { creator, bet, players } = await world.givenBet([0, 1]);
  const [guest, elsewhere] = players;
  const account = await signInOver(world, guest, elsewhere);
  expect((await confirmGuest(account, guest)).isWaiting).toBe(true);
  return { creator, bet, guest, account, elsewhere };
}

const signIns = {
  login: async () => ["login", { email: (await addPassword(await world.player())).email, password }],
  "sign-up": async () => ["register", { name: "Ana", email: `${crypto.randomUUID()}@example.com`, password }],
  "second name": async () => ["guest", { name: "Ana" }],
  async "reset link"() {
    const url = await resetLinkFor(world.deps, (await addPassword(await world.player())).email);
    return ["reset-password", { token: url.split("#")[1], password }];
  },
  "chat link": async () => ["chat-link", { token: await webLinkToken(await inChat(world)) }],
  "device link": async () => ["device-link", { token: await deviceToken(await world.player()) }],
};

test.each(Object.keys(signIns))("a %s in a guest's browser asks once, then brings everything along", async (way) => {
  const { creator, bet, players } = await world.givenBet([1]);
  const [guest] = players;
  await makeFriends(guest, creator);
  const [path, body] = await signIns[way]();
  const headers = { cookie: `potluck_session=${guest.token}`, origin: world.deps.settings.publicUrl };
  const account = world.playerOf((await world.request("POST", `/api/auth/${path}`, { body, headers })).json);

  expect(account.user.pendingMerge).toBe("unconfirmed");
  await world.runDueWork();
  expect(await account.money()).toEqual([100, 0, 0]);
  expect(await mergesOf(account)).toMatchObject([
    { guest: { id: guest.id }, account: { id: account.id }, balance: 100, openBets: 1, friends: 1, giftTakenBack: 0 },
  ]);
  expect(await mergesOf(guest)).toEqual([]);

  expect(await confirmGuest(account, guest)).toMatchObject({ isWaiting: false, user: { pendingMerge: null } });
  expect(await account.money()).toEqual([190, 10, 0]);
  expect((await account.api("GET /friends")).friends).toMatchObject([{ id: creator.id }]);
  await expectRefusal(account.join(bet, 0), 409);
  expect(await whoIs(guest)).toBeNull();
});

test("only a guest is offered, and only by Potluck's own pages", async () => {
  const [member, guest, account] = await world.players(3);
  await addPassword(member);
  await signInOver(world, member, account);
  await signInOver(world, account, account);
  const headers = { cookie: `potluck_session=${guest.token}`, origin: "https://blog.example" };
  await world.request("POST", "/api/auth/device-link", { body: { token: await deviceToken(account) }, headers });
  expect(await mergesOf(account)).toEqual([]);
  await expectRefusal(confirmGuest(account, guest), 404);
});

test("That is not me leaves both whole, and can hand the browser back to the guest", async () => {
  const [guest, other, account] = await world.players(3);
  expect(await decline(await signInOver(world, other, account), other)).toMatchObject({ id: account.id });
  await expectRefusal(confirmGuest(account, other), 404);

  const browser = await signInOver(world, guest, account);
  await expectRefusal(switchTo(browser, guest), 404);
  await decline(browser, guest, { returnToGuest: true });
  expect(await whoIs(browser)).toMatchObject({ id: guest.id, balance: 100, pendingMerge: null });
  await expectRefusal(switchTo(browser, account), 404);
  expect(await whoIs(account)).toMatchObject({ balance: 100, pendingMerge: null });
});

test("a guest who adds a password, or signs out everywhere, is no longer on offer", async () => {
  for (const change of [addPassword, (guest) => guest.api("POST /auth/logout-everywhere")]) {
    const [guest, account] = await world.players(2);
    await signInOver(world, guest, account);
    await change(guest);
    expect((await whoIs(account)).pendingMerge).toBeNull();
    await expectRefusal(confirmGuest(account, guest), 404);
  }
});

test("a guest's own unanswered guest is passed on to the account", async () => {
  const [first, second, account] = await world.players(3);
  await signInOver(world, await signInOver(world, first, second), account);
  expect((await confirmGuest(account, second)).user.pendingMerge).toBe("unconfirmed");
  expect((await confirmGuest(account, first)).user).toMatchObject({ balance: 300, pendingMerge: null });
});

describe("two accounts that share a bet", () => {
  test("are both kept until it is final, and then merge by themselves", async () => {
    const { creator, bet, guest, account } = await givenWaiting();
    expect(await mergesOf(account)).toMatchObject([{ confirmed: true, sharedBets: [{ id: bet.id }], canSwitch: true }]);
    await creator.rule(bet, 0);
    await world.runDueWork();
    expect([await guest.money(), await account.money()]).toEqual([
      [90, 0, 20],
      [90, 0, 0],
    ]);

    await switchTo(account, guest);
    await world.skip(4 * DAY);
    await world.runDueWork();
    expect(await whoIs(account)).toMatchObject({ id: account.id, availableBalance: 200, pendingMerge: null });
    expect(await whoIs(guest), "the guest's own sessions never become the account's").toBeNull();
  });

  test("let the account switch to the guest and back, but never the guest to the account", async () => {
    const { guest, account, elsewhere } = await givenWaiting();
    expect(await switchTo(account, guest)).toMatchObject({ id: guest.id, pendingMerge: "as_guest" });
    expect(await whoIs(elsewhere)).toMatchObject({ id: account.id, pendingMerge: "as_account" });
    expect(await mergesOf(guest)).toMatchObject([{ canSwitch: false }]);
    await expectRefusal(switchTo(guest, account), 404);
    expect((await switchTo(account, account)).id).toBe(account.id);

    await switchTo(account, guest);
    await elsewhere.api("POST /auth/logout-everywhere");
    expect(await whoIs(account)).toBeNull();
  });

  test("send the guest's messages to the account's inbox, mail and chat", async () => {
    const { creator, bet, guest, account } = await givenWaiting();
    const email = await addConfirmedEmail(world, account);
    const chat = await inChat(world, "Ana", "slack");
    await link(chat, account);
    await account.api("PATCH /notifications/preferences", { body: { result: { chat: true } } });
    await creator.rule(bet, 0);

    const forGuest = expect.stringMatching(/won.*\$20.00.*\(as the guest Player 1\)/);
    const inbox = await account.api("GET /notifications");
    expect(inbox.notifications.map(({ title }) => title)).toContainEqual(forGuest);
    const { messages } = await world.service("POST /chat/messages/lease", { body: { platform: "slack" } });
    expect(messages.map(({ title }) => title)).toContainEqual(forGuest);
    const sendMail = vi.spyOn(world.deps, "sendMail");
    await world.runDueWork();
    expect(sendMail).toHaveBeenCalledWith(expect.objectContaining({ to: email, text: forGuest }));
    expect((await guest.api("GET /notifications")).total, "and none of the account's to the guest").toBe(1);
  });

  test("wait while either is suspended", async () => {
    const { creator, bet, guest, account } = await givenWaiting();
    await suspend(world.deps.db, guest.id);
    await expectRefusal(switchTo(account, guest), 404);
    await creator.act(bet, "cancel", {});
    await world.runDueWork();
    expect((await whoIs(account)).balance).toBe(100);
    await unsuspend(world.deps.db, guest.id);
    await world.runDueWork();
    expect((await whoIs(account)).balance).toBe(200);
  });

  test("stay apart once the account changes hands, which also ends its links", async () => {
    const { creator, bet, guest, account } = await givenWaiting();
    const token = await deviceToken(account);
    await world.deps.db.transaction((tx) => cancelMergesAndLinks(tx, account.id));
    await creator.act(bet, "cancel", {});
    await world.runDueWork();
    expect(await whoIs(guest)).toMatchObject({ balance: 100, pendingMerge: null });
    await expectRefusal(world.visitor("POST /auth/device-link", { body: { token } }), 410);
  });

  test("are deleted together", async () => {
    const { guest, account } = await givenWaiting();
    await guest.api("PUT /users/me/profile", { body: { name: "Quillfeather" } });
    await deleteAccount(account);
    expect(await columnsHolding(world, "Quillfeather")).toEqual([]);
    expect(await whoIs(guest)).toBeNull();
  });
});

describe.each(["off", "50"])("with TOP_UPS=%s", (TOP_UPS) => {
  const limited = worldForFile({ TOP_UPS });

  test("the guest's gift is taken back, as far as the two have it available", async () => {
    for (const [stake, withdrawn, left, taken] of [
      [10, 5, 75, 100],
      [50, 30, 0, 70],
    ]) {
      const [guest, account] = await limited.players(2);
      for (const player of [guest, account]) await player.create({ wager_amount: stake, optionIndex: 0 });
      await account.api("POST /wallet/withdraw", { body: { amount: withdrawn } });
      await signInOver(limited, guest, account);
      expect(await mergesOf(account)).toMatchObject([{ giftTakenBack: 100 }]);
      await confirmGuest(account, guest);
      expect(await account.money()).toEqual([left, 2 * stake, 0]);
      expect((await account.wallet()).transactions[0]).toMatchObject({
        amount: -taken,
        description: "Second welcome gift taken back",
        status: "completed",
      });
    }
  });
});
