import { sql as query } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../api/contract/client.ts";
import { isDatabaseUnavailable } from "../../api/platform/database/faults.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";
import { startDueWork } from "../../api/platform/due-work.ts";
import { createLiveHub } from "../../api/platform/live/hub.ts";
import { createLog } from "../../api/platform/log.ts";
import { readSettings } from "../../api/platform/settings.ts";
import { startRelay } from "../support/relay.ts";
import { startServer } from "../support/server.ts";
import { watchBet } from "../support/watcher.ts";
import { eventually, postgresForFile, waitingForLocks } from "./own-postgres.ts";

const { server: postgres, newDatabase } = postgresForFile();
const log = createLog(readSettings({ LOG_LEVEL: "silent" }));

async function relayTo(url) {
  const relay = await startRelay(url);
  onTestFinished(relay.close);
  return relay;
}

async function open(url) {
  const database = await openPostgres(url);
  onTestFinished(database.close);
  return database;
}

test.each(["clean", "crash", "silent"])(
  "with its database away (%s) a server answers 503 to all, and then recovers by itself",
  async (how) => {
    const { url, sql } = await newDatabase();
    const relay = await relayTo(url);
    const server = await startServer({ env: { DATABASE_URL: how === "silent" ? relay.url : url } });
    onTestFinished(server.close);
    const baseUrl = `${server.localUrl}/api`;
    const { token } = await createClient({ baseUrl })("POST /auth/guest", { body: { name: "Ana" } });
    const api = createClient({ baseUrl, getToken: () => token });
    const get = async (path) => {
      const response = await fetch(server.localUrl + path, { headers: { authorization: `Bearer ${token}` } });
      return { status: response.status, retryAfter: response.headers.get("retry-after"), text: await response.text() };
    };
    const draft = { question: "Rain?", wager_amount: 5, evidence_requirement: "A photo", outcomes: ["Yes", "No"] };
    const { bet } = await api("POST /bets", { body: { ...draft, deadline: new Date(Date.now() + 1e8).toISOString() } });
    const params = { id: bet.id };
    const watcher = watchBet(server.localUrl, bet.id);
    onTestFinished(watcher.stop);
    await eventually(() => expect(watcher.latest.version).toBe(1));

    // The outage finds a withdrawal in the middle of its transaction, with its key claimed.
    const blocker = await sql.reserve();
    await blocker`begin`;
    await blocker`select from ledger_accounts for update`;
    const withdraw = () =>
      api("POST /wallet/withdraw", { body: { amount: 30 }, idempotencyKey: "k", timeoutMs: 90_000 });
    const interrupted = withdraw().catch((error) => error);
    await eventually(async () => expect(await waitingForLocks(sql)).toBe(1));
    if (how === "silent") relay.silence();
    else await postgres.halt(how);

    const away = { status: 503, retryAfter: "2" };
    try {
      const crowd = await Promise.all(Array.from({ length: 200 }, () => get("/api/wallet")));
      for (const answer of crowd) expect(answer).toMatchObject(away);
      expect(await interrupted).toMatchObject({ status: 503, code: "database_unavailable" });
      for (const path of ["/health", "/api/live", `/b/${bet.shareCode}/card.png`]) {
        expect(await get(path), path).toMatchObject(away);
      }
      expect(await get(`/b/${bet.shareCode}`)).toMatchObject({
        ...away,
        text: expect.stringMatching(/^<!doctype html/i),
      });
      const apology = expect.stringContaining("cannot load this bet right now");
      expect(await get(`/embed/bet/${bet.shareCode}`)).toMatchObject({ ...away, text: apology });
      for (const path of ["/ping", "/"]) expect((await get(path)).status, path).toBe(200);
    } finally {
      if (how === "silent") relay.mend();
      else await postgres.resume();
      await blocker`rollback`.catch(() => {});
      blocker.release();
    }

    await eventually(async () => expect((await get("/health")).status).toBe(200));
    expect(await eventually(() => api("GET /bets/{id}", { params }))).toEqual(bet);
    await eventually(withdraw);
    expect((await withdraw()).wallet.availableBalance).toBe(70);

    // Nothing but due work can act on this, and nothing but LISTEN can tell the stream.
    await sql`update bets set deadline = now(), due_at = now()`;
    await eventually(() => expect(watcher.latest.version).toBe(3));
    expect((await api("GET /bets/{id}", { params })).cancellation.cause).toBe("nobody_joined");
    expect(server.output()).not.toContain('"level":"error"');
  },
);

test("a replica that was cut off sends the hints that it owed, and runs the hourly work that it missed", async () => {
  const { url } = await newDatabase();
  const relay = await relayTo(url);
  const cutOff = await open(relay.url);
  const [sender, receiver] = [createLiveHub(cutOff, log), createLiveHub(await open(url), log)];
  onTestFinished(sender.close);
  const heard = [];
  await receiver.subscribe(["bet_1"], { onHint: (hint) => heard.push(hint), onInterrupted() {} });

  relay.silence();
  sender.hintSoon([{ id: "bet_1", version: 2 }]);
  const runs = [];
  async function run({ db }) {
    runs.push("begun");
    await db.execute(query`select 1`);
    runs.push("done");
  }
  const deps = { db: cutOff.db, log, settings: { databaseUrl: relay.url } };
  onTestFinished(startDueWork(deps, [{ name: "hourly", everyMs: 3_600_000, run }]));
  await eventually(() => expect(runs.slice(0, 2)).toEqual(["begun", "begun"]));
  relay.mend();
  await eventually(() => expect([heard, runs.at(-1)]).toEqual([[{ id: "bet_1", version: 2 }], "done"]));
});

test("a slow query is not taken for an outage, but the line behind a stuck pool is turned away", async () => {
  const { url, sql } = await newDatabase();
  const { db } = await open(url);
  const blocker = await sql.reserve();
  await blocker`select pg_advisory_lock(1)`;
  const takeLock = () => db.transaction((tx) => tx.execute(query`select pg_advisory_xact_lock(1)`));
  const stuck = Promise.all(Array.from({ length: 10 }, takeLock));
  await eventually(async () => expect(await waitingForLocks(sql)).toBe(10));

  expect(isDatabaseUnavailable(await takeLock().catch((error) => error))).toBe(true);
  await blocker`select pg_advisory_unlock(1)`;
  expect(await stuck).toHaveLength(10);
});

test("the locks of a replica that freezes in a transaction are freed, and it learns of that as an outage", async () => {
  const { url, sql } = await newDatabase();
  const [shown] = await (await open(url)).db.execute(query`show idle_in_transaction_session_timeout`);
  expect(Object.values(shown)).toEqual(["30s"]);

  const { db } = await open(`${url}?idle_in_transaction_session_timeout=500`);
  const frozen = db.transaction(async (tx) => {
    await tx.execute(query`select pg_advisory_xact_lock(1)`);
    await new Promise(() => {});
  });
  expect(isDatabaseUnavailable(await frozen.catch((error) => error))).toBe(true);
  await sql`select pg_advisory_xact_lock(1)`;
});

test("a missing socket file is an outage, and a missing database is not", async () => {
  const isAway = (url) => openPostgres(url).catch(isDatabaseUnavailable);
  expect(await isAway(`postgres:///potluck?host=${encodeURIComponent(import.meta.dirname)}`)).toBe(true);
  expect(await isAway(`${postgres.url}_missing`)).toBe(false);
});
