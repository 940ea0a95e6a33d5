import { afterEach, expect, test, vi } from "vitest";
import { createBotApi } from "../../../bot/core/api.ts";
import { expectRefusal, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { createApp } from "../../app.ts";
import { BOT_HEADER } from "../../contract/bot-header.ts";
import { callsPerMinute } from "./rate-limits.ts";

const world = worldForFile({ RATE_LIMIT: "on", TRUSTED_PROXIES: "1" });
afterEach(() => vi.restoreAllMocks());

/** A replica of its own, on which this limit is three calls a minute and that minute stands still. */
function replicaWithThree(limit) {
  vi.spyOn(callsPerMinute, limit, "get").mockReturnValue(3);
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const app = createApp(world.deps);
  const get = (path, headers = {}) => app.request(path, { headers: { "x-forwarded-for": "203.0.113.1", ...headers } });
  async function statuses(path, headersFor = (_call) => ({})) {
    const all = [];
    for (const call of [1, 2, 3, 4]) all.push((await get(path, headersFor(call))).status);
    return all;
  }
  return { app, clock, get, statuses };
}
const fourthRefused = [200, 200, 200, 429];

test("an account that calls too fast, from wherever, is told when to come back", async () => {
  const [ana, ben] = (await world.players(2)).map(({ token }) => ({ authorization: `Bearer ${token}` }));
  const { clock, get, statuses } = replicaWithThree("account");
  expect(await statuses("/api/wallet", (call) => ({ ...ana, "x-forwarded-for": `203.0.113.${call}` }))).toEqual(
    fourthRefused,
  );
  clock.mockReturnValue(20_000);
  const refused = await get("/api/wallet", ana);
  expect([refused.headers.get("retry-after"), (await refused.json()).code]).toEqual(["40", "rate_limited"]);
  expect((await get("/api/wallet", ben)).status).toBe(200);
  clock.mockReturnValue(MINUTE);
  expect((await get("/api/wallet", ana)).status).toBe(200);
});

test("an address cannot pass for others, or for a bot", async () => {
  const { get, statuses } = replicaWithThree("address");
  const disguise = (call) => ({
    "x-forwarded-for": `198.51.100.${call}, [2001:db8::${call}]:${call}`,
    [BOT_HEADER]: "yes",
  });
  expect(await statuses("/api/site", disguise)).toEqual(fourthRefused);
  expect((await get("/api/chat/spaces", { ...disguise(5), authorization: "Bearer guess" })).status).toBe(429);
  expect((await get("/api/site")).status).toBe(200);
});

test("a bot neither uses up its address's calls nor is refused with it", async () => {
  const { app } = replicaWithThree("address");
  const bot = createBotApi("/", world.serviceToken, (url, init) => app.request(url.slice(1), init));
  const statuses = [];
  for (const userId of ["1", "2", "3", "4", "5"]) {
    const { api, user } = await bot.playerFor({ platform: "discord", spaceId: "S1", userId, name: "Ana" });
    expect((await api("GET /users/me")).id).toBe(user.id);
    statuses.push((await app.request("/api/site")).status);
  }
  expect(statuses).toEqual([...fourthRefused, 429]);
});

test("each person in chat is still held to their own limit", async () => {
  const { app } = replicaWithThree("account");
  const bot = createBotApi("/", world.serviceToken, (url, init) => app.request(url.slice(1), init));
  const { api } = await bot.playerFor({ platform: "discord", spaceId: "S1", userId: "6", name: "Ana" });
  for (const _ of [1, 2, 3]) await api("GET /users/me");
  await expectRefusal(api("GET /users/me"), 429);
});

test("past the limit on pages a browser gets a page that waits, a program an error, and the API goes on", async () => {
  const { bet } = await world.givenBet();
  const { get, statuses } = replicaWithThree("pages");
  expect(await statuses(`/embed/bet/${bet.shareCode}`)).toEqual(fourthRefused);

  const page = await get(`/b/${bet.shareCode}`, { accept: "text/html" });
  expect(page.status).toBe(429);
  expect(Object.fromEntries(page.headers)).toMatchObject({ refresh: "60", "cache-control": "no-store" });
  expect(await page.text()).toContain("Try again in 60 seconds");
  expect(await (await get(`/oembed?url=${bet.shareUrl}`)).json()).toMatchObject({ code: "rate_limited" });
  for (const path of ["/api/site", "/health"]) expect((await get(path)).status).toBe(200);
  expect((await get("/assets/none.js")).status).toBe(404);
});

test("preview pictures have a limit of their own", async () => {
  const { get, statuses } = replicaWithThree("pictures");
  expect(await statuses("/b/unknown/card.png")).toEqual([404, 404, 404, 429]);
  expect((await get("/login")).status).toBe(200);
});
