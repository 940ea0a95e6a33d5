// 5,000 signed-in people watch one bet on one replica: how soon does a join reach the last of them, and in what memory?
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "../../api/contract/client.ts";
import { DAY_MS } from "../../api/contract/durations.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import { newGuests, seedWatchers } from "./streams/people.ts";
import { openWatchers, type Watchers } from "./streams/watchers.ts";
import { runLoad } from "./support/load.ts";
import { peakMegabytes } from "./support/memory.ts";
import { percentile, report } from "./support/report.ts";
import { requirePostgres } from "./support/site.ts";

const STREAMS = 5000;
/** As on a page that lists ten bets. */
const BETS_FOLLOWED = 10;
const JOINS = { apart: 20, rush: 300 };
const TIMEOUT_SECONDS = 300;

async function until(what: string, isSo: () => boolean): Promise<void> {
  for (const start = Date.now(); !isSo(); await sleep(20)) {
    if (Date.now() - start > TIMEOUT_SECONDS * 1000) throw new Error(`Gave up waiting until ${what}.`);
  }
}

/** Sends joins at a steady pace, and reports the slowest from its request leaving to the last stream hearing of it. */
async function timeJoins(
  measure: string,
  watchers: Watchers,
  joins: (() => Promise<unknown>)[],
  everyMs: number,
): Promise<void> {
  const firstVersion = Math.max(1, ...watchers.allHeardAt.keys()) + 1;
  const sentAt: number[] = [];
  for (const join of joins) {
    sentAt.push(performance.now());
    await Promise.all([join(), sleep(everyMs)]);
  }
  await until("every stream heard every join", () => watchers.allHeardAt.has(firstVersion + joins.length - 1));
  const timesMs = sentAt.map((sent, place) => (watchers.allHeardAt.get(firstVersion + place) ?? Number.NaN) - sent);
  const from = `The slowest of ${joins.length}; the median is ${percentile(timesMs, 0.5).toFixed(0)} ms`;
  report({ measure, value: Math.max(...timesMs), unit: "ms", target: { atMost: 1000 }, from });
}

async function measure({ localUrl, pid }: TestServer, databaseUrl: string): Promise<void> {
  const api = createClient({ baseUrl: `${localUrl}/api` });
  const [players, tokens] = [
    await newGuests(localUrl, JOINS.apart + JOINS.rush),
    await seedWatchers(databaseUrl, STREAMS),
  ];
  const deadline = new Date(Date.now() + DAY_MS).toISOString();
  const body = {
    question: "Rain?",
    outcomes: ["Yes", "No"],
    wager_amount: 1,
    evidence_requirement: "A photo",
    deadline,
  };
  const created = players.slice(0, BETS_FOLLOWED).map((token) => api("POST /bets", { token, body }));
  const betIds = (await Promise.all(created)).map(({ betId }) => betId);
  const [id = ""] = betIds;
  const joins = players.map(
    (token) => () => api("POST /bets/{id}/join", { token, params: { id }, body: { optionIndex: 0 } }),
  );

  const watchers = await openWatchers(localUrl, tokens, betIds);
  try {
    await timeJoins(`A join reaches ${STREAMS} streams`, watchers, joins.slice(0, JOINS.apart), 1000);
    await timeJoins("The same in a rush of up to 50 joins a second", watchers, joins.slice(JOINS.apart), 20);
    await until("every stream had a heartbeat", watchers.allHadHeartbeat);

    const readers = [...tokens];
    const reads = await runLoad(localUrl, TIMEOUT_SECONDS, async (sendRequest) => {
      const token = readers.pop();
      return token !== undefined && sendRequest({ path: `/api/bets/${id}`, token });
    });
    console.log(`       Every watcher reading the bet again takes ${(STREAMS / reads.perSecond).toFixed(1)} s in all.`);

    report({
      measure: "The replica's peak resident memory",
      value: peakMegabytes(pid()),
      unit: "MB",
      target: { atMost: 400 },
    });
  } finally {
    watchers.close();
  }
}

if (process.platform !== "linux") throw new Error("This needs Linux for its memory figure.");
const postgres = await startPostgres(requirePostgres(), { durable: true });
try {
  const server = await startServer({ env: { DATABASE_URL: postgres.url, LOG_LEVEL: "warn" } });
  await measure(server, postgres.url).finally(server.close);
} finally {
  await postgres.stop();
}
