import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { createClient, isChange } from "../../api/contract/client.ts";
import { endpoints } from "../../api/contract/endpoints.ts";
import { createBotApi } from "../../bot/core/api.ts";
import { givenHost } from "../support/hosts.ts";
import { addPassword, codeOf, inChat, link } from "../support/linking.ts";
import { fetchLosingAnAnswer } from "../support/lost-answer.ts";
import { digestTables } from "../support/table-digests.ts";
import { expectRefusal, MINUTE, worldForFile } from "../support/world.ts";
import { newScene, table } from "./access-scene.ts";
import { roles } from "./access-table.ts";

const world = worldForFile();

const publicUrl = () => world.deps.settings.publicUrl;
const writes = Object.keys(endpoints).filter((name) => !name.startsWith("GET "));
const space = { platform: "discord", spaceId: "S1" };
const newChannel = () => ({ ...space, channelId: randomUUID() });
const asBot = (input) => ({ token: world.serviceToken, ...input });
const inChatWith = async (body?) => ({ token: (await inChat(world)).token, body });

async function postedCard({ bet }) {
  const place = { ...newChannel(), messageId: "1" };
  await world.service("POST /chat/cards", { body: { ...place, betId: bet.id, version: 0 } });
  const { cards } = await world.service("GET /chat/bets", { query: { ...space, channelId: place.channelId } });
  return { id: cards[0].id };
}

/** The calls that no role of the access table may make, or that would change nothing there. */
const otherScenes = {
  "POST /auth/forgot-password": async ({ stranger }) => ({ body: { email: (await addPassword(stranger)).email } }),
  async "POST /bets/{id}/invitees"({ creator, ally }) {
    return { token: creator.token, params: { id: (await creator.create()).id }, body: { userIds: [ally.id] } };
  },
  "PUT /chat/me/time-zone": () => inChatWith({ timeZone: "Europe/Paris" }),
  "POST /chat/me/web-link": () => inChatWith(),
  async "POST /chat/me/unlink"({ stranger }) {
    const chat = await inChat(world);
    await addPassword(stranger);
    await link(chat, stranger);
    return { token: (await chat.again()).token };
  },
  "POST /chat/me/tie": () => inChatWith({ ...newChannel(), group: { name: "The office" } }),
  async "POST /chat/me/untie"() {
    const [chat, channel] = [await inChat(world), newChannel()];
    await chat.api("POST /chat/me/tie", { body: { ...channel, group: { name: "The office" } } });
    return { token: chat.token, body: channel };
  },
  "POST /chat/posts/{id}/refused": () => asBot({ params: { id: "1" }, body: { isChannelGone: true } }),
  "POST /chat/cards": ({ bet }) =>
    asBot({ body: { ...space, channelId: "C1", messageId: "1", betId: bet.id, version: 1 } }),
  "POST /chat/cards/{id}/shown": async (scene) => asBot({ params: await postedCard(scene), body: { version: 1 } }),
  "POST /chat/cards/{id}/gone": async (scene) => asBot({ params: await postedCard(scene) }),
  "DELETE /chat/cards/{id}": async (scene) => asBot({ params: await postedCard(scene) }),
  "DELETE /chat/messages/{id}": () => asBot({ params: { id: "1" } }),
  "PUT /chat/drafts/{id}": () => asBot({ params: { id: "1" }, body: { ...space, draft: {} } }),
  "PUT /chat/installations/{spaceId}": () => asBot({ params: space, body: { installation: {} } }),
  "POST /chat/spaces/remove": () => asBot({ body: { ...space, spaceId: "Removed" } }),
  async "POST /chat/spaces/restore"() {
    const body = { ...space, spaceId: "Restored" };
    await world.service("POST /chat/spaces/remove", { body });
    return asBot({ body });
  },
  "POST /chat/spaces/erase": () => asBot({ body: space }),
};

/** What a repeat may touch. Every other table must stay exactly as the first call left it. */
const rewritten = {
  "POST /users/me/link-code": ["link_codes"],
  "POST /chat/me/web-link": ["chat_sign_in_links"],
  "POST /users/me/device-link": ["sign_in_links"],
  "POST /host/people/{id}/sign-in-link": ["sign_in_links"],
  "POST /chat/cards": ["chat_cards"],
  "POST /chat/cards/{id}/shown": ["chat_cards"],
  "PUT /chat/drafts/{id}": ["chat_drafts"],
  "PUT /chat/installations/{spaceId}": ["chat_installations"],
};
/** The first link was in the lost answer alone, so nobody can ever use it. */
const addedTo = { "POST /friends/links": ["invitation_links"] };

async function sceneFor(name) {
  const scene = await newScene(world);
  if (otherScenes[name]) return otherScenes[name](scene);
  const caller = name.includes(" /host/") ? await givenHost(world) : scene[roles[table[name].gets.indexOf(200)]];
  if (!caller && !table[name].gets.includes(200)) throw new Error(`Give ${name} a scene in which it succeeds.`);
  const input = await table[name].given?.({ ...scene, caller });
  return { token: caller?.token, ...input, params: { id: scene.bet.id, ...input?.params } };
}

test("the calls that are not repeated only read, or prepare another call", () => {
  expect(writes.filter((name) => !isChange(name)).sort()).toEqual([
    "POST /auth/confirm-email/check",
    "POST /auth/device-link/check",
    "POST /auth/email-link/check",
    "POST /auth/hosted/start",
    "POST /auth/hosted/token",
    "POST /auth/invitation/check",
    "POST /auth/reset-password/check",
    "POST /bets/draft",
    "POST /bets/draft/pool",
    "POST /bets/draft/time",
    "POST /bets/{id}/draft/results",
    "POST /bets/{id}/share",
    "POST /chat/cards/lease",
    "POST /chat/me/link/preview",
    "POST /chat/messages/lease",
    "POST /chat/posts/claim",
    "POST /chat/sessions",
    "POST /claim/check",
    "POST /pictures",
    "POST /users/login",
  ]);
});

const NEEDS_NEW_SESSION = "POST /chat/me/link";
/** Its answer is lost in `api/accounts/oidc/`, whose tests have a provider. */
const NEEDS_PROVIDER = "POST /auth/hosted/link";
/** Its answer is lost in `api/accounts/addresses/`, whose tests have a mail server. */
const NEEDS_MAIL = "POST /auth/email-link/send";
/** It needs a running server, and has a receipt like the other calls of hosts. */
const NEEDS_SERVER = "POST /host/backups";
const changes = writes.filter(
  (name) => isChange(name) && ![NEEDS_NEW_SESSION, NEEDS_PROVIDER, NEEDS_MAIL, NEEDS_SERVER].includes(name),
);

test.each(changes)("%s succeeds, once, when its answer is lost", async (name) => {
  const first = {};
  const fetch = fetchLosingAnAnswer(world, /./, async (response) => {
    Object.assign(first, { ok: response.ok, text: await response.text(), tables: await digestTables(world.deps.db) });
  });
  const api = createClient({ baseUrl: `${publicUrl()}/api`, fetch });
  const answer = await api(name, { ...(await sceneFor(name)), timeoutMs: 100_000 });

  expect(first.ok, first.text).toBe(true);
  const lost = first.text ? JSON.parse(first.text) : undefined;
  const hasNewSecret = rewritten[name] || addedTo[name];
  if (hasNewSecret) expect(answer).toEqual(endpoints[name].answer?.parse(answer));
  else expect(answer).toEqual(lost?.token ? { ...lost, token: expect.any(String) } : lost);

  const mayBeRewritten = endpoints[name].idempotent === "session" ? ["sessions"] : (rewritten[name] ?? []);
  const tables = await digestTables(world.deps.db);
  for (const each of mayBeRewritten) tables[each].md5 = first.tables[each].md5;
  for (const each of addedTo[name] ?? []) tables[each] = first.tables[each];
  expect(tables).toEqual(first.tables);
  if (answer?.token) await world.clientFor(answer.token)("GET /auth/check");
});

test(`${NEEDS_NEW_SESSION} succeeds, once, when a bot loses its answer`, async () => {
  const web = await world.player("Ana");
  const bot = createBotApi(publicUrl(), world.serviceToken, fetchLosingAnAnswer(world, /\/link$/));
  const person = { ...space, userId: randomUUID(), name: "Ana in chat" };
  const { api } = await bot.playerFor(person);
  const answer = await api(NEEDS_NEW_SESSION, { body: { code: await codeOf(web) }, idempotencyKey: "k" });
  expect(answer.webName).toBe("Ana");
  expect((await bot.playerFor(person)).user.id).toBe(web.id);
});

const send = (method, path, key, body?, token?) =>
  world.request(method, `/api${path}`, { body, token, headers: { "idempotency-key": key } });

test("a key alone earns nobody a session, and a repeat earns none once it is late or signed out", async () => {
  const guest = async (body) => (await send("POST", "/auth/guest", "k", { name: "Ana", ...body })).json;
  expect((await guest()).user.id).not.toBe((await guest()).user.id);

  const secret = { retrySecret: randomUUID() };
  const { user } = await guest(secret);
  for (const other of [{}, { retrySecret: randomUUID() }]) expect((await guest(other)).user.id).not.toBe(user.id);
  const again = await guest(secret);
  expect(again.user.id).toBe(user.id);
  expect((await guest(secret)).token).toBe(again.token);
  await world.clientFor(again.token)("POST /auth/logout");
  const next = await guest(secret);
  expect(next.user.id).not.toBe(user.id);
  await world.skip(10 * MINUTE);
  expect((await guest(secret)).user.id).not.toBe(next.user.id);

  const body = { name: "Ana", email: `${randomUUID()}@example.com`, password: "correct horse" };
  await send("POST", "/auth/register", "k", body);
  expect((await send("POST", "/auth/register", "k", { ...body, password: "another horse" })).status).toBe(409);
});

test("a receipt answers without the password, but not for another request or another person", async () => {
  const [ana, ben] = await world.players(2);
  for (const player of [ana, ben]) await addPassword(player);
  const change = (player, body?) => send("PUT", "/users/me/password", "k", body, player.token);
  const body = { currentPassword: "correct horse", password: "battery staple" };
  expect((await change(ana)).status).toBe(400);
  await change(ana, body);
  expect((await change(ana)).status).toBe(204);
  expect((await change(ana, { ...body, password: "something else" })).status).toBe(422);
  expect((await change(ben)).status).toBe(400);
});

test("a deletion is not called done because the session ended for another reason", async () => {
  const ana = await world.player();
  await ana.api("POST /auth/logout");
  const fetch = vi.fn((url, init) => world.app.request(url, init)).mockRejectedValueOnce(new TypeError("offline"));
  const api = createClient({ baseUrl: "http://localhost/api", getToken: () => ana.token, fetch });
  const deletion = api("DELETE /users/me", { body: {} });
  await expectRefusal(deletion, 401);
  await expect(deletion).rejects.toMatchObject({ isOutcomeUnknown: true });
});

test("a change is not repeated for someone who signed in meanwhile", async () => {
  const [ana, ben] = await world.players(2);
  const getToken = vi.fn(() => ben.token).mockReturnValueOnce(ana.token);
  const fetch = vi.fn((url, init) => world.app.request(url, init)).mockRejectedValueOnce(new TypeError("offline"));
  const deletion = createClient({ baseUrl: "http://localhost/api", getToken, fetch })("DELETE /users/me", {
    body: {},
    userId: ana.id,
  });
  await expect(deletion).rejects.toMatchObject({ code: "other_account", isOutcomeUnknown: true });
  expect(await ben.money()).toEqual([100, 0, 0]);
});
