import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "../../api/contract/client.ts";
import { type Caller, type CallerOptions, createCaller } from "./caller.ts";
import { type Report, runChecks } from "./checks/verdicts.ts";
import { foundClub, readClubTable } from "./club.ts";
import { type Cluster, type databases, startCluster } from "./cluster.ts";
import { count, type Journal, type Person } from "./journal.ts";
import { type LiveCheck, startLiveCheck } from "./live-check.ts";
import { playMove } from "./play.ts";
import { type Random, seededRandom } from "./random.ts";
import { playScenarios } from "./scenarios.ts";
import { createSharedBets } from "./shared-bets.ts";
import { readStoredData } from "./stored-data.ts";
import { followBets, skipRetryWaits } from "./webhooks.ts";

const CLIENTS = 50;
/** Two clients a person, so that one person's calls race each other too. */
const PEOPLE = CLIENTS / 2;
/** The others play in the club's bets as outsiders. */
const CLUB_MEMBERS = 18;
/** How many times the outcomes that random play missed may be played on purpose. */
const MAX_EXTRA_ROUNDS = 3;
/** How long the clocks may go without ending a bet, once nobody is calling. */
const STALL_MS = 60_000;

export interface SoakOptions {
  seed: number;
  /** How many calls that change something, at least. Reads and retries come on top. */
  calls: number;
  faults: number;
  database: keyof typeof databases;
  /** Stops the run early. */
  signal?: AbortSignal;
  onProgress?(line: string): void;
}

async function signUp(origin: string, howMany: number): Promise<Person[]> {
  const api = createClient({ baseUrl: `${origin}/api` });
  const people: Person[] = [];
  while (people.length < howMany) {
    const { user, token } = await api("POST /auth/guest", { body: { name: `Player ${people.length + 1}` } });
    people.push({ id: user.id, token });
  }
  return people;
}

/** Reading a bet never moves it on, so what ends these is due work alone. */
async function waitForClocks(reader: Caller, { calls }: Journal): Promise<void> {
  const open = new Set(
    calls.filter(({ kind, openMs = 0 }) => kind === "create" && openMs < STALL_MS).map((call) => call.effectId),
  );
  for (const { betId, final } of calls) if (final) open.delete(betId);
  for (let giveUpAt = Date.now() + STALL_MS; open.size > 0 && Date.now() < giveUpAt; await sleep(500)) {
    for (const betId of open) {
      if (betId && !(await reader.readBet(betId))?.final) continue;
      open.delete(betId);
      giveUpAt = Date.now() + STALL_MS;
    }
  }
}

interface RunContext {
  cluster: Cluster;
  journal: Journal;
  liveCheck: LiveCheck;
  random: Random;
  signal: AbortSignal;
}

/** Spread evenly over the calls, and each kind in turn. The clients call on throughout. */
async function causeFaults(context: RunContext, { calls, faults, onProgress }: SoakOptions): Promise<void> {
  const { cluster, journal, liveCheck, random, signal } = context;
  const kinds = Object.entries(cluster.faults);
  for (let done = 0; done < faults; done += 1) {
    const [name, cause] = kinds[done % kinds.length] as (typeof kinds)[number];
    const atCall = (calls * (done + 1)) / (faults + 1);
    do await sleep(50 + random.below(200), undefined, { signal });
    while (journal.calls.length < atCall);
    onProgress?.(`fault ${done + 1} of ${faults}, after ${journal.calls.length} calls: ${name}`);
    await cause(random);
    count(journal.counts, name);
    await liveCheck.verify(name);
  }
}

async function soak(cluster: Cluster, options: SoakOptions): Promise<Report> {
  const { seed, calls, faults, onProgress } = options;
  const journal: Journal = { calls: [], wallets: [], counts: new Map(), problems: [] };
  const abort = new AbortController();
  options.signal?.throwIfAborted();
  options.signal?.addEventListener("abort", () => abort.abort(options.signal?.reason));
  const { signal } = abort;
  const origins = cluster.replicas.map(({ localUrl }) => localUrl);
  const people = await signUp(origins[0] as string, PEOPLE + 1);
  const organiser = people[0] as Person;
  const club = await foundClub(origins[0] as string, organiser, people.slice(1, CLUB_MEMBERS));
  const { receiver } = cluster;
  const checkWebhooks = await followBets({ origin: origins[0] as string, receiver, journal, people, organiser, club });
  const callerOptions = (name: string, person: number): CallerOptions => {
    return { name, person: people[person] as Person, origins, random: seededRandom(seed, name), journal, signal };
  };
  const callers = Array.from({ length: CLIENTS }, (_, index) =>
    createCaller(callerOptions(`client${index}`, index % PEOPLE)),
  );
  const bets = createSharedBets();
  let faulting = true;

  async function play(caller: Caller, index: number): Promise<void> {
    const random = seededRandom(seed, `moves${index}`);
    const others = people.slice(0, PEOPLE).flatMap(({ id }) => (id === caller.person.id ? [] : id));
    const company = { others, club: club.memberIds.includes(caller.person.id) ? club : undefined };
    while (faulting || journal.calls.length < calls) await playMove(caller, company, bets, random);
  }

  const liveCheck = await startLiveCheck(callerOptions("liveCheck", PEOPLE));
  try {
    await liveCheck.verify("the start");
    const context = { cluster, journal, liveCheck, random: seededRandom(seed, "faults"), signal };
    const faultsCaused = causeFaults(context, options).then(() => {
      faulting = false;
    });
    // The first to fail stops the others, and all have ended before anything is closed.
    await Promise.all([faultsCaused, ...callers.map(play)].map((each) => each.catch((error) => abort.abort(error))));
    signal.throwIfAborted();
    await liveCheck.cancelBet();
  } finally {
    await liveCheck.stop();
  }

  const reader = createCaller(callerOptions("reader", PEOPLE));
  const faultNames = Object.keys(cluster.faults).slice(0, faults);
  for (let extraRounds = 0; ; extraRounds += 1) {
    onProgress?.(`${journal.calls.length} calls made; waiting for the clocks to end every bet`);
    await waitForClocks(reader, journal);
    await Promise.all(callers.slice(0, PEOPLE).map((caller) => caller.readWallet()));
    const clubTable = await readClubTable(origins[0] as string, organiser, club);
    const stored = await cluster.inspect((db) => skipRetryWaits(db).then(() => readStoredData(db)));
    const webhooks = await checkWebhooks(stored);
    const report = await runChecks({ journal, people, clubTable, stored, cluster, faultNames });
    report.verdicts.push(webhooks);
    const isSound = report.verdicts.every(({ problems }) => problems.length === 0);
    if (!isSound || report.unseen.length === 0 || extraRounds === MAX_EXTRA_ROUNDS) return report;
    onProgress?.(`playing on purpose what chance did not bring: ${report.unseen.join(", ")}`);
    await playScenarios(callers, club, report.unseen);
  }
}

/** Throws if the run cannot be finished: a server ended by itself, a call was never answered, or a stream missed an update. */
export async function runSoak(options: SoakOptions): Promise<Report> {
  const cluster = await startCluster(options.database);
  return soak(cluster, options).finally(cluster.close);
}
