import { describe, expect, test } from "vitest";
import { confirmGuest, inChat, link, signInOver } from "../../tests/support/linking.ts";
import { after, race } from "../../tests/support/races.ts";
import { DAY, expectRefusal, MINUTE, worldForFile } from "../../tests/support/world.ts";

const topUp = (player, amount, idempotencyKey?) =>
  player.api("POST /wallet/deposit", { body: { amount }, idempotencyKey });
const limitOf = async (player) => (await player.api("GET /users/me")).topUpLimit;
const refusalOf = (call) => call.then(expect.unreachable, ({ status, body }) => ({ status, ...body }));
const weekAfter = ({ transaction }) => new Date(Date.parse(transaction.created_at) + 7 * DAY).toISOString();

describe("with TOP_UPS=off", () => {
  const world = worldForFile({ TOP_UPS: "off" });

  test("the welcome gift is all that anyone gets", async () => {
    const ana = await world.player();
    expect(ana.user.topUpLimit).toEqual({ weekly: 0, left: 0, covers: 0, moreAt: null });
    expect(await refusalOf(topUp(ana, 0.01))).toMatchObject({
      status: 409,
      code: "top_up_limit",
      error: "Adding funds is switched off on this site.",
      availableAt: null,
    });
    expect(await ana.money()).toEqual([100, 0, 0]);
    expect((await world.visitor("GET /site")).weeklyTopUps).toBe(0);
  });
});

describe("with TOP_UPS=50", () => {
  const world = worldForFile({ TOP_UPS: "50" });

  test("each top-up counts for seven days, and a refusal says when its amount will fit", async () => {
    const ana = await world.player();
    expect(ana.user.topUpLimit).toEqual({ weekly: 50, left: 50, covers: 47.5, moreAt: null });
    expect(await refusalOf(topUp(ana, 50.01))).toMatchObject({ code: "top_up_limit", left: 50, availableAt: null });
    const first = await topUp(ana, 10);
    await world.skip(2 * DAY);
    const second = await topUp(ana, 30);
    await ana.api("POST /wallet/withdraw", { body: { amount: 100 } });
    expect(await limitOf(ana)).toEqual({ weekly: 50, left: 10, covers: 9.5, moreAt: weekAfter(first) });

    await ana.api("PUT /users/me/profile", { body: { timeZone: "Asia/Tokyo" } });
    const date = new Date(weekAfter(first)).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "Asia/Tokyo" });
    expect(await refusalOf(topUp(ana, 20))).toEqual({
      status: 409,
      code: "top_up_limit",
      field: "amount",
      error: expect.stringContaining(`$50.00 a week, and have $10.00 of that left. You can add $20.00 on ${date}`),
      left: 10,
      availableAt: weekAfter(first),
    });
    for (const amount of [20.01, 500])
      expect((await refusalOf(topUp(ana, amount))).availableAt).toBe(weekAfter(second));

    await world.skip(5 * DAY - MINUTE);
    await expectRefusal(topUp(ana, 20), 409, "top_up_limit");
    await world.skip(MINUTE);
    await topUp(ana, 20);
    expect(await limitOf(ana)).toMatchObject({ left: 0, moreAt: weekAfter(second) });
  });

  test("top-ups at once cannot pass the limit together", async () => {
    const ana = await world.player();
    expect((await race(...Array.from({ length: 8 }, () => topUp(ana, 20)))).filter(Boolean)).toHaveLength(2);
    expect(await ana.money()).toEqual([138, 0, 0]);
  });

  test("the repeat of a top-up that used up the limit gets its receipt", async () => {
    const ana = await world.player();
    const { transaction } = await topUp(ana, 50, "once");
    expect(await topUp(ana, 50, "once")).toMatchObject({ transaction, wallet: { balance: 147.5 } });
  });

  test.for([0, 8])("guests who topped up %i days ago bring no more than one account could add", async (days) => {
    const [account, ...guests] = await world.players(3);
    await topUp(account, 30);
    for (const guest of guests) await topUp(guest, 50);
    await world.skip(days * DAY);
    for (const [guest, topUpsTakenBack] of [
      [guests[0], 28.5],
      [guests[1], 47.5],
    ]) {
      await signInOver(world, guest, account);
      expect((await account.api("GET /users/me/merges")).merges).toMatchObject([{ topUpsTakenBack }]);
      await confirmGuest(account, guest);
      expect(await account.money()).toEqual([147.5, 0, 0]);
    }
    expect((await account.wallet()).transactions[0]).toMatchObject({
      amount: -47.5,
      description: "Top-ups over the weekly limit taken back",
      status: "completed",
    });
    expect((await limitOf(account)).left).toBe(days === 0 ? 0 : 50);
  });

  test("a linked chat account's top-ups count against the one limit", async () => {
    const [chat, web] = [await inChat(world), await world.player()];
    await topUp(chat, 40);
    await link(chat, web);
    expect(await web.money()).toEqual([138, 0, 0]);
    await expectRefusal(topUp(web, 10.01), 409, "top_up_limit");
  });

  test.for([0, 10, 25, 40])("a top-up during a merge is refused or taken back (%i)", async (trips) => {
    const [guest, account] = await world.players(2);
    await topUp(guest, 50);
    await signInOver(world, guest, account);
    await race(
      confirmGuest(account, guest),
      after(world, trips, () => topUp(account, 50)),
    );
    expect(await account.money()).toEqual([147.5, 0, 0]);
  });
});
