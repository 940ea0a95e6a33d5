import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { createApp, createDeps, dueJobs } from "../../api/app.ts";
import { audit } from "../../api/cli/audit.ts";
import { hostRoutes } from "../../api/cli/host-routes.ts";
import { type ApiClient, createClient } from "../../api/contract/client.ts";
import { endpoints } from "../../api/contract/endpoints.ts";
import { shiftClock } from "../../api/platform/database/clock.ts";
import { createLog } from "../../api/platform/log.ts";
import { serviceTokenOf } from "../../api/platform/secret-key.ts";
import { readSettings } from "../../api/platform/settings.ts";
import { webhookDelivery } from "../../api/webhooks/deliver.ts";
import { openTestDatabase } from "./database.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The real app on a database of its own, called in-process, with a clock that tests move. No due work runs unasked. */
export async function openWorld(environment = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "potluck-test-"));
  const settings = readSettings({ DATA_DIR: dataDir, RATE_LIMIT: "off", MESSAGE_DELAY_SECONDS: "0", ...environment });
  const database = await openTestDatabase();
  const logLines: string[] = [];
  const deps = createDeps(settings, database, createLog(settings, { write: (line) => logLines.push(line) }));
  const app = createApp(deps, hostRoutes(deps));
  const serviceToken = serviceTokenOf(settings, deps.secretKey);
  let offsetMs = 0;

  /** The typed client, which here also holds every answer to the contract. */
  function clientFor(token?: string): ApiClient {
    const baseUrl = `${settings.publicUrl}/api`;
    const client = createClient({ baseUrl, getToken: () => token, fetch: (url, init) => app.request(url, init) });
    return async (name, input) => {
      const answer = await client(name, { timeoutMs: 100_000, ...input });
      if (endpoints[name].answer) expect(answer).toEqual(endpoints[name].answer.parse(answer));
      return answer;
    };
  }

  const inMs = (ms: number) => new Date(Date.now() + offsetMs + ms).toISOString();

  const betBody = (overrides = {}) => ({
    question: "Will it rain on Saturday?",
    wager_amount: 10,
    deadline: inMs(HOUR),
    evidence_requirement: "A photo of the street",
    outcomes: ["Yes", "No"],
    ...overrides,
  });

  function playerOf({ user, token }) {
    const api = clientFor(token);
    /** `act(bet, "cancel", { reason })` is `POST /bets/{id}/cancel`. */
    const act = (bet, verb, body?, idempotencyKey?) =>
      api(`POST /bets/{id}/${verb}`, { params: { id: bet.id }, body, idempotencyKey });
    return {
      id: user.id,
      user,
      token,
      api,
      act,
      create: async (overrides = {}) => (await api("POST /bets", { body: betBody(overrides) })).bet,
      join: (bet, optionIndex, key?) => act(bet, "join", { optionIndex }, key),
      edit: async (bet, body) => (await api("PATCH /bets/{id}", { params: { id: bet.id }, body })).bet,
      read: (bet) => api("GET /bets/{id}", { params: { id: bet.id } }),
      /** Closes betting, then resolves. */
      async rule(bet, winningOptionIndex) {
        await act(bet, "close");
        return (await act(bet, "resolve", { winningOptionIndex })).bet;
      },
      wallet: () => api("GET /wallet"),
      /** Available, in bets, and held. */
      async money() {
        const wallet = await api("GET /wallet");
        return [wallet.availableBalance, wallet.activeBets, wallet.heldWinnings];
      },
    };
  }

  /** A guest, since hashing passwords would be most of a test's time. */
  const player = async (name = "Ana") => playerOf(await clientFor()("POST /auth/guest", { body: { name } }));

  return {
    app,
    deps,
    logLines,
    inMs,
    betBody,
    clientFor,
    visitor: clientFor(),
    serviceToken,
    service: clientFor(serviceToken),
    playerOf,
    player,
    players: (count) => Promise.all(Array.from({ length: count }, (_, index) => player(`Player ${index + 1}`))),
    /** A bet whose creator has not joined, and a player for each of `picks`, joined in that order. */
    async givenBet(picks: number[] = [], overrides = {}) {
      const creator = await player("Creator");
      const bet = await creator.create(overrides);
      const players = [];
      for (const pick of picks) {
        players.push(await player(`Player ${players.length + 1}`));
        await players.at(-1).join(bet, pick);
      }
      return { creator, bet, players };
    },
    /** For what the typed client would not send. A string body goes as it is. */
    async request(method, path, { token, body, headers } = {}) {
      const response = await app.request(`${settings.publicUrl}${path}`, {
        method,
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
      });
      const isStream = response.headers.get("content-type") === "text/event-stream";
      const text = isStream ? await response.body.cancel() : await response.text();
      const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
      return { status: response.status, headers: response.headers, text, json };
    },
    async skip(ms) {
      offsetMs += ms;
      await shiftClock(deps.db, offsetMs);
    },
    async runDueWork() {
      // Only a test that has named its own receiver posts webhooks, so that a made-up address is never called.
      const isSkipped = (job) => job === webhookDelivery && settings.outboundAllow.length === 0;
      for (const job of dueJobs) if (!isSkipped(job)) await job.run(deps);
    },
    async expectCleanAudit() {
      const report = await audit(deps.db);
      expect(report.ok, report.lines.join("\n")).toBe(true);
    },
    async close() {
      await deps.live.close();
      await database.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export type World = Awaited<ReturnType<typeof openWorld>>;

/** One world for a file's tests. At the end its books must add up, and nothing may have logged an error. */
export function worldForFile(environment = {}): World {
  const world = {} as World;
  beforeAll(async () => {
    Object.assign(world, await openWorld(environment));
  });
  afterAll(async () => {
    try {
      expect(world.logLines.filter((line) => line.includes('"level":"error"'))).toEqual([]);
      await world.expectCleanAudit();
    } finally {
      await world.close();
    }
  });
  return world;
}

export const expectRefusal = (call, status, code?) =>
  expect(call).rejects.toMatchObject({ status, ...(code && { code }) });
