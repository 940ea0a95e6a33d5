// Does a season's pool stay as quick with ten times the players? Every call that is timed goes over HTTP.
import { execFile } from "node:child_process";
import { randomInt, randomUUID } from "node:crypto";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { DAY_MS } from "../../api/contract/durations.ts";
import { limits } from "../../api/contract/limits.ts";
import { startServer } from "../../tests/support/server.ts";
import { runLoad } from "./support/load.ts";
import { percentile, report } from "./support/report.ts";
import { newPeople, type Site, withSite } from "./support/site.ts";

const [ROUNDS, GAMES] = [38, 10];
/** The rounds that are over before anything is timed. The next one only warms the server up. */
const PLAYED = 28;
/** How many players read the table, and save picks, in each round that is timed. */
const VISITS = 25;
const [ON_EMBEDDED, FEW, MANY] = [100, limits.participants / 10, limits.participants];

interface Pool {
  origin: string;
  id: string;
  creator: string;
  players: string[];
}

const steps = {
  table: { name: "Reading the table", atMost: 1.5 },
  roundTable: { name: "Reading a round's table", atMost: 1.5 },
  picks: { name: "Saving a round of picks", atMost: 1.5 },
  results: { name: "Entering a round's results", atMost: 12 },
};
type Step = keyof typeof steps;

async function call(origin: string, token: string, method: string, path: string, body?: object): Promise<string> {
  const response = await fetch(`${origin}/api${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": randomUUID() },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} failed: ${text}`);
  return text;
}

/** A score for each game of some rounds, by its question's id. */
const scoresFor = (round: number, rounds = 1): Record<string, number[]> =>
  Object.fromEntries(
    Array.from({ length: rounds * GAMES }, (_, game) => [round * GAMES + game, [randomInt(4), randomInt(4)]]),
  );

/** Its creator has no stake, and so may enter results before their deadlines. */
async function newPool(origin: string, creator: string, players: string[]): Promise<Pool> {
  const questions = Array.from({ length: ROUNDS * GAMES }, (_, id) => {
    const round = Math.floor(id / GAMES);
    const deadline = new Date(Date.now() + (round + 1) * 7 * DAY_MS).toISOString();
    return { kind: "score", sides: [`Home ${id}`, `Away ${id}`], round: `Week ${round + 1}`, deadline };
  });
  const body = { kind: "pool", question: "The season", wager_amount: 1, visibility: "public", questions };
  const { id } = JSON.parse(await call(origin, creator, "POST", "/bets", body)).bet;
  const waiting = [...players];
  await runLoad(origin, 3600, async (sendRequest) => {
    const token = waiting.pop();
    return token !== undefined && sendRequest({ path: `/api/bets/${id}/join`, token, body: {} });
  });
  return { origin, id, creator, players };
}

async function runSql({ bin, databaseUrl }: Site, statement: string): Promise<void> {
  await promisify(execFile)(joinPath(bin, "psql"), ["--no-psqlrc", "--command", statement, databaseUrl]);
}

/** Four million picks would take many minutes over HTTP. The last round is left for the picks that are timed. */
const EVERYONES_PICKS = `insert into pool_sheets (bet_id, sheet, user_id, picks)
  select p.bet_id, sheet, p.user_id, jsonb_build_object(${Array.from(
    { length: GAMES },
    (_, game) => `sheet + ${game}, array[floor(random() * 4)::int, floor(random() * 4)::int]`,
  )})
  from generate_series(0, ${(ROUNDS - 2) * GAMES}, ${GAMES}) sheet, participants p`;

const enterResults = ({ origin, id, creator }: Pool, round: number, rounds = 1): Promise<string> =>
  call(origin, creator, "PUT", `/bets/${id}/results`, { results: scoresFor(round, rounds) });

/** Plays the rest of the season in each pool by turns, and gives each step's median in milliseconds for each pool. */
async function timeSeason(pools: Pool[]): Promise<(step: Step) => number[]> {
  const samples: { pool: Pool; step: Step; ms: number }[] = [];
  for (let round = PLAYED; round < ROUNDS - 1; round++) {
    async function time(step: Step, work: (pool: Pool, player: string) => Promise<string>): Promise<void> {
      for (const pool of round % 2 ? pools : pools.toReversed()) {
        const start = performance.now();
        await work(pool, pool.players[randomInt(pool.players.length)] ?? "");
        if (round > PLAYED) samples.push({ pool, step, ms: performance.now() - start });
      }
    }
    await time("results", (pool) => enterResults(pool, round));
    for (let visit = 0; visit < VISITS; visit++) {
      await time("table", ({ origin, id }, player) => call(origin, player, "GET", `/bets/${id}/table`));
      await time("roundTable", ({ origin, id }, player) =>
        call(origin, player, "GET", `/bets/${id}/table?round=Week+${round + 1}`),
      );
      await time("picks", ({ origin, id }, player) =>
        call(origin, player, "PUT", `/bets/${id}/picks`, { picks: scoresFor(ROUNDS - 1) }),
      );
    }
  }
  const timesOf = (pool: Pool, step: Step): number[] =>
    samples.flatMap((sample) => (sample.pool === pool && sample.step === step ? sample.ms : []));
  return (step) => pools.map((pool) => percentile(timesOf(pool, step), 0.5));
}

await withSite(async (site) => {
  const [creator = "", ...players] = await newPeople(site, MANY + 1);
  const pools = [
    await newPool(site.origin, creator, players.slice(0, FEW)),
    await newPool(site.origin, creator, players),
  ];
  await runSql(site, EVERYONES_PICKS);
  for (const pool of pools) await enterResults(pool, 0, PLAYED);
  // Over a real season, PostgreSQL would have done this by itself.
  await runSql(site, "vacuum analyze");
  const mediansOf = await timeSeason(pools);
  for (const [step, { name, atMost }] of Object.entries(steps)) {
    const [few = 0, many = 0] = mediansOf(step as Step);
    report({
      measure: `${name} with ${MANY} players, against ${FEW}`,
      value: many / few,
      target: { atMost },
      from: `${many.toFixed(1)} and ${few.toFixed(1)} ms`,
    });
  }
});

const server = await startServer();
try {
  const origin = server.localUrl;
  const [creator = "", ...players] = await newPeople({ origin }, ON_EMBEDDED + 1);
  const pool = await newPool(origin, creator, players);
  for (const player of players) {
    await call(origin, player, "PUT", `/bets/${pool.id}/picks`, { picks: scoresFor(0, ROUNDS - 1) });
  }
  await enterResults(pool, 0, PLAYED);
  const mediansOf = await timeSeason([pool]);
  for (const [step, { name }] of Object.entries(steps)) {
    console.log(`       ${name} with ${ON_EMBEDDED} players, embedded: ${mediansOf(step as Step)[0]?.toFixed(1)} ms`);
  }
} finally {
  await server.close();
}
