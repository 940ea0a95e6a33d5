import { Webhook } from "standardwebhooks";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { createPool, enterResults, game, givenGroup, on, playPool } from "../../tests/support/groups.ts";
import { addConfirmedEmail } from "../../tests/support/linking.ts";
import { startMailServer } from "../../tests/support/mail-server.ts";
import { startReceiver } from "../../tests/support/receiver.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../tests/support/world.ts";
import { limits } from "../contract/limits.ts";
import { webhookDelivery } from "./deliver.ts";
import { webhooks } from "./tables.ts";

const [receiver, mailbox] = [await startReceiver(), await startMailServer()];
afterAll(() => Promise.all([receiver.close(), mailbox.close()]));
const world = worldForFile({ OUTBOUND_ALLOW: receiver.origin, SMTP_URL: mailbox.url });
afterEach(() => world.deps.db.delete(webhooks));

let paths = 0;

async function givenWebhook(owner, fields = {}) {
  const path = `/${++paths}`;
  const { webhook, secret } = await owner.api("POST /webhooks", { body: { url: receiver.origin + path, ...fields } });
  const requests = () => receiver.received.filter((each) => each.path === path);
  /** All that has come, each verified by the library. */
  const events = () => requests().map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  return {
    ...webhook,
    secret,
    requests,
    events,
    types: () => events().map(({ type }) => type),
    answerWith: (answer) => receiver.answers.set(path, answer),
    deliveries: async () => (await on(owner, webhook, "GET /webhooks/{id}/deliveries")).deliveries,
    status: async () => (await owner.api("GET /webhooks")).webhooks.find(({ id }) => id === webhook.id).status,
  };
}

const status = (code) => (response) => response.writeHead(code).end();

test("each event of a creator's bets is posted once, signed, with the bet as the creator reads it", async () => {
  const [ana, ben, cleo] = await world.players(3);
  const [all, some, bens] = [
    await givenWebhook(ana),
    await givenWebhook(ana, { events: ["bet.final"] }),
    await givenWebhook(ben),
  ];
  const bet = await ana.create({ optionIndex: 0 });
  await ben.join(bet, 1, "key");
  await ben.join(bet, 1, "key");
  await expectRefusal(ben.join(bet, 1), 409);
  await cleo.join(bet, 0);
  await ana.rule(bet, 0);
  await ben.act(bet, "dispute", { reason: "It stayed dry", result: 1 });
  await cleo.act(bet, "vote", { result: 0 });
  const pool = await createPool(ana, [game(world), game(world)]);
  await playPool(ben, pool, { 0: [1, 0] });
  await enterResults(ana, pool, { 0: [1, 0] });
  await ana.act(pool, "cancel", { reason: "Snow" });
  await world.skip(8 * DAY);
  await world.runDueWork();

  const about = ({ id }) => all.events().flatMap(({ type, data }) => (data.bet.id === id ? type : []));
  const joined = "bet.joined";
  expect(about(bet).sort()).toEqual([
    "bet.closed",
    "bet.created",
    "bet.disputed",
    "bet.final",
    joined,
    joined,
    joined,
    "bet.ruled",
  ]);
  expect(about(pool).sort()).toEqual(["bet.cancelled", "bet.created", joined, "pool.results"]);
  expect(new Set(all.requests().map(({ headers }) => headers["webhook-id"])).size).toBe(12);
  expect(some.events()).toEqual([
    { type: "bet.final", timestamp: expect.any(String), data: { bet: await ana.read(bet) } },
  ]);
  expect(bens.types()).toEqual([]);
  const [{ body, headers }] = some.requests();
  expect(() => new Webhook(all.secret).verify(body, headers)).toThrow("No matching signature");
});

test("a change that is rolled back leaves no event", async () => {
  const ana = await world.player();
  const allIn = () => ana.create({ wager_amount: 50, optionIndex: 0 });
  await Promise.all([allIn(), allIn()]);
  const webhook = await givenWebhook(ana);
  await expectRefusal(allIn(), 409, "insufficient_funds");
  expect(await webhook.deliveries()).toEqual([]);
});

test("a group's webhook is its organiser's, and gets nothing more once they are removed", async () => {
  const { organiser, group, members } = await givenGroup(world, 2);
  const [ana, ben] = members;
  const inGroup = { groupId: group.id };
  await expectRefusal(givenWebhook(ana, inGroup), 403);
  await expectRefusal(givenWebhook(await world.player(), inGroup), 404);
  const params = { userId: ana.id };
  await on(organiser, group, "PATCH /groups/{id}/members/{userId}", { params, body: { role: "organiser" } });
  const webhook = await givenWebhook(ana, inGroup);
  const bet = await ben.create(inGroup);
  await ana.create();
  await world.runDueWork();
  expect(webhook.events()).toMatchObject([{ type: "bet.created", data: { bet: { id: bet.id } } }]);

  await ben.join(bet, 0);
  await on(organiser, group, "DELETE /groups/{id}/members/{userId}", { params });
  await organiser.join(bet, 1);
  await world.runDueWork();
  expect(webhook.types()).toEqual(["bet.created"]);
  expect(await webhook.deliveries()).toHaveLength(1);
  expect(await webhook.status()).toBe("not_organiser");
  await expectRefusal(on(ana, webhook, "POST /webhooks/{id}/test"), 409);
});

test("a refused event is tried again under its id, within a minute and then for a day", async () => {
  const ana = await world.player();
  const webhook = await givenWebhook(ana);
  webhook.answerWith(status(500));
  await ana.create({ deadline: world.inMs(30 * DAY) });
  const waits = [];
  for (;;) {
    await webhookDelivery.run(world.deps);
    const [{ nextTryAt }] = await webhook.deliveries();
    if (!nextTryAt) break;
    waits.push(Date.parse(nextTryAt) - Date.parse(world.inMs(0)));
    await world.skip(waits.at(-1) + 10);
  }
  expect(waits[0]).toBeLessThan(60_000);
  expect(waits).toEqual(waits.toSorted((one, other) => one - other));
  expect(Math.floor(waits.reduce((sum, wait) => sum + wait) / HOUR)).toBe(24);
  const [delivery] = await webhook.deliveries();
  expect(delivery).toMatchObject({ status: "failed", attempts: 10, failure: "the answer was 500" });
  expect(webhook.requests().map(({ headers }) => headers["webhook-id"])).toEqual(Array(10).fill(delivery.id));
  expect(new Set(webhook.events().map(({ timestamp }) => timestamp)).size).toBe(1);
});

test("three days without a success switch a webhook off, and its owner is told once", async () => {
  const ana = await world.player();
  const email = await addConfirmedEmail(world, ana);
  const [broken, mended] = [await givenWebhook(ana), await givenWebhook(ana)];
  const create = () => ana.create({ deadline: world.inMs(30 * DAY) });
  const afterSkipping = async (ms) => {
    await world.skip(ms);
    for (const _ of ["switch off", "tell"]) await world.runDueWork();
    return [await broken.status(), await mended.status()];
  };
  for (const each of [broken, mended]) each.answerWith(status(302));
  await create();
  expect(await afterSkipping(0)).toEqual(["failing", "failing"]);
  mended.answerWith(status(200));
  expect(await afterSkipping(3 * DAY - HOUR)).toEqual(["failing", "on"]);
  expect(await afterSkipping(HOUR)).toEqual(["off", "on"]);

  await create();
  await afterSkipping(DAY);
  expect(broken.requests()).toHaveLength(2);
  expect(await broken.deliveries()).toMatchObject([
    { status: "failed", failure: expect.stringContaining("redirects") },
  ]);
  expect((await ana.api("GET /notifications")).notifications).toMatchObject([
    { exactKind: "webhook_off", path: "/webhooks" },
  ]);
  expect(mailbox.received.filter(({ subject }) => subject.includes("webhook"))).toMatchObject([{ to: [email] }]);

  await expectRefusal(on(ana, broken, "POST /webhooks/{id}/test"), 409, "webhook_off");
  broken.answerWith(status(204));
  await on(ana, broken, "POST /webhooks/{id}/switch-on");
  await on(ana, broken, "POST /webhooks/{id}/test");
  expect(await afterSkipping(0)).toEqual(["on", "on"]);
  expect(broken.events().at(-1)).toEqual({ type: "webhook.test", timestamp: expect.any(String), data: {} });
});

test("a receiver that hangs delays nobody else's, even for events that come while it hangs", async () => {
  const [ana, ben] = await world.players(2);
  const [stuck, anas, bens] = [await givenWebhook(ana), await givenWebhook(ana), await givenWebhook(ben)];
  const hanging = [];
  stuck.answerWith((response) => hanging.push(response));
  for (const _ of Array(3)) await ana.create();
  const sending = webhookDelivery.run(world.deps);
  await vi.waitFor(() => expect([hanging.length, anas.types().length]).toEqual([1, 3]), 9000);
  await ben.create();
  await vi.waitFor(() => expect(bens.types()).toEqual(["bet.created"]), 9000);
  expect((await stuck.deliveries()).map(({ failure }) => failure)).toEqual([null, null, null]);

  stuck.answerWith(status(204));
  hanging[0].end();
  await sending;
  expect(stuck.types()).toHaveLength(3);
});

test("a deleted webhook gets nothing that still waited", async () => {
  const ana = await world.player();
  const webhook = await givenWebhook(ana);
  await ana.create();
  await on(ana, webhook, "DELETE /webhooks/{id}");
  await world.runDueWork();
  expect(webhook.types()).toEqual([]);
});

test("the secret is neither listed nor stored in the clear, and a changed key is named as the failure", async () => {
  const ana = await world.player();
  const webhook = await givenWebhook(ana);
  const kept = JSON.stringify([await ana.api("GET /webhooks"), await world.deps.db.select().from(webhooks)]);
  expect(kept).not.toContain(webhook.secret.slice("whsec_".length));
  await ana.create();
  await webhookDelivery.run({ ...world.deps, secretKey: "another key" });
  expect(await webhook.deliveries()).toMatchObject([{ failure: expect.stringContaining("secret key has changed") }]);
});

test("a wrong address, a wrong event and one webhook too many are refused, with their causes", async () => {
  const ana = await world.player();
  for (const [fields, field, cause] of [
    [{ url: "" }, "url", "Address"],
    [{ url: receiver.origin.replace("http:", "https:") }, "url", "private network"],
    [{ events: [] }, "events", "at least one"],
    [{ events: ["bet.won"] }, expect.stringContaining("events"), "bet.created"],
  ]) {
    await expect(givenWebhook(ana, fields)).rejects.toMatchObject({
      status: 400,
      field,
      message: expect.stringContaining(cause),
    });
  }
  for (const _ of Array(limits.webhooks)) await givenWebhook(ana);
  await expectRefusal(givenWebhook(ana), 409, "too_many_webhooks");
});
