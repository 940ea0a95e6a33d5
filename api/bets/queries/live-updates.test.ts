import { eq } from "drizzle-orm";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { inChat } from "../../../tests/support/linking.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../../../tests/support/world.ts";
import { liveHeartbeat } from "../../accounts/sessions/renewal.ts";
import { users } from "../../accounts/tables.ts";
import { LARGE_AUDIENCE } from "../../platform/live/audiences.ts";
import { hint } from "../../platform/live/hints.ts";
import { maxStreams } from "../../platform/live/open-streams.ts";

const world = worldForFile({ RATE_LIMIT: "on", TRUSTED_PROXIES: "1" });
afterEach(() => vi.restoreAllMocks());

async function follow(bets, player?, address = "203.0.113.1") {
  const headers = { "x-forwarded-for": address, ...(player && { authorization: `Bearer ${player.token}` }) };
  const response = await world.app.request(`/api/live?bets=${bets.map(({ id }) => id)}`, { headers });
  if (!response.ok) return { status: response.status, retryAfter: response.headers.get("retry-after") };
  const reader = response.body.getReader();
  onTestFinished(() => reader.cancel());
  const heard = [];
  const ended = (async () => {
    for (let part = await reader.read(); !part.done; part = await reader.read())
      heard.push(JSON.parse(Buffer.from(part.value).toString().slice(6)));
  })();
  const hears = (message) => vi.waitFor(() => expect(heard).toContainEqual(message), 30_000);
  return { status: response.status, heard, hears, ended, close: () => reader.cancel() };
}

test("a reader is told where a bet stands, then of each change, and nothing about anybody", async () => {
  const { creator, bet } = await world.givenBet();
  const { heard, hears } = await follow([bet]);
  await hears({ type: "ready", versions: { [bet.id]: 1 } });
  await creator.join(bet, 0);
  await hears({ type: "change", id: bet.id, version: 2 });
  await creator.act(bet, "close");
  await hears({ type: "change", id: bet.id, version: 3 });
  expect(JSON.stringify(heard)).not.toContain(creator.id);
});

test("a participant hears of their bet closing without following it", async () => {
  const {
    players: [ana],
  } = await world.givenBet([0]);
  const { hears } = await follow([], ana);
  await world.skip(HOUR);
  await world.runDueWork();
  await hears({ type: "change", id: ana.id });
});

test.each([
  ["account", 429, (ana) => [ana, "203.0.113.2"], (ben) => [ben]],
  ["address", 429, () => [], (ben) => [ben, "203.0.113.2"]],
  ["replica", 503, () => [undefined, "203.0.113.2"]],
])("one %s holds only so many streams, and gets a place back when one closes", async (bound, status, same, other) => {
  vi.spyOn(maxStreams, bound, "get").mockReturnValue(2);
  const [ana, ben] = await world.players(2);
  const [first, ...others] = await Promise.all([1, 2].map(() => follow([], ana)));
  expect([first, ...others]).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect(await follow([], ...same(ana))).toEqual({ status, retryAfter: "30" });
  if (other) expect((await follow([], ...other(ben))).status).toBe(200);
  await first.close();
  expect((await follow([], ...same(ana))).status).toBe(200);
});

test("a stream that fails to open takes no place, and one stream follows at most a page of bets", async () => {
  vi.spyOn(maxStreams, "replica", "get").mockReturnValue(1);
  const readVersions = () => Promise.reject(new Error("away"));
  await expect(world.deps.streams.open({ caller: null, address: "a", ids: ["bet_1"], readVersions })).rejects.toThrow(
    "away",
  );
  const bets = Array.from({ length: 101 }, (_, n) => ({ id: `bet_${n}` }));
  expect([(await follow(bets)).status, (await follow(bets.slice(1))).status]).toEqual([400, 200]);
});

test("a crowd hears the first and the last of a burst, and is asked to spread its reads", async () => {
  const { bet } = await world.givenBet();
  const crowd = await Promise.all(Array.from({ length: LARGE_AUDIENCE }, () => follow([bet])));
  await hint(
    world.deps.db,
    [2, 3, undefined, 5, 4].map((version) => ({ id: bet.id, version })),
  );
  const changes = [2, 5, undefined].map((version) => ({
    type: "change",
    id: bet.id,
    version,
    spreadMs: LARGE_AUDIENCE,
  }));
  for (const { heard, hears } of crowd) {
    await hears(changes[2]);
    expect(heard.slice(1)).toEqual(changes);
  }
});

test("a heartbeat ends the streams of ended sessions, and keeps those who only watch signed in and online", async () => {
  const [ana, ben, cy] = [...(await world.players(2)), await inChat(world)];
  const [anas, bens, cys, visitors] = await Promise.all([ana, ben, cy, undefined].map((person) => follow([], person)));
  await ben.api("POST /auth/logout");
  await world.skip(10 * MINUTE);
  await liveHeartbeat.run(world.deps);
  await bens.ended;
  const [{ lastActiveAt }] = await world.deps.db.select().from(users).where(eq(users.id, cy.id));
  expect(lastActiveAt.toISOString() > world.inMs(-5 * MINUTE)).toBe(true);

  // A chat session lasts 15 minutes however it is used, and a web session 90 days from its last use.
  await world.skip(6 * MINUTE);
  await liveHeartbeat.run(world.deps);
  await cys.ended;
  await world.skip(90 * DAY - 5 * MINUTE);
  await liveHeartbeat.run(world.deps);
  await ana.api("GET /auth/check");
  for (const { heard } of [anas, visitors]) expect(heard.filter(({ type }) => type === "alive")).toHaveLength(3);
});
