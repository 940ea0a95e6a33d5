import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../../api/platform/database/database.ts";
import { openEmbedded } from "../../api/platform/database/embedded.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";
import { findPostgres, startPostgres } from "../../tests/support/postgres.ts";
import { potluck } from "../../tests/support/potluck-command.ts";
import { type Receiver, startReceiver } from "../../tests/support/receiver.ts";
import { startRelay } from "../../tests/support/relay.ts";
import { startServer, type TestServer } from "../../tests/support/server.ts";
import type { Random } from "./random.ts";

export const WELCOME_CENTS = 10_000;

/** Clocks so short that holds, votes and refunds fall due while people are still calling about them. */
const commonSettings = {
  DISPUTE_WINDOW_SECONDS: "4",
  VOTE_WINDOW_SECONDS: "4",
  RESOLVE_GRACE_SECONDS: "3",
  WELCOME_BALANCE: String(WELCOME_CENTS / 100),
  SECRET_KEY: "the bank test's replicas share this key",
  LOG_LEVEL: "warn",
};

export interface Cluster {
  replicas: TestServer[];
  /** The one address that webhooks may use. */
  receiver: Receiver;
  /** Each causes its fault, and resolves once what it stopped has been started again. */
  faults: Record<string, (random: Random) => Promise<void>>;
  /** Opens the database directly, while nobody is calling. */
  inspect<Result>(read: (db: Db) => Promise<Result>): Promise<Result>;
  audit(): Promise<{ code: number | string; output: string }>;
  logs(): string;
  close(): Promise<void>;
}

async function killAndStart(server: TestServer): Promise<void> {
  if (!server.isRunning()) throw new Error(`A server ended by itself. It said:\n${server.output().slice(-3000)}`);
  await server.stop("SIGKILL");
  await server.restart();
}

/** `started` is told how to stop each part, so that a start which fails half way leaves nothing running. */
type Start = (
  settings: Record<string, string>,
  started: (stop: () => Promise<void>) => void,
) => Promise<Omit<Cluster, "receiver" | "close">>;

const onPostgres: Start = async (settings, started) => {
  const bin = findPostgres();
  if (!bin) throw new Error("No PostgreSQL 15 or later was found. Install its server, or use --database embedded.");
  const postgres = await startPostgres(bin, { durable: true });
  started(postgres.stop);
  const relay = await startRelay(postgres.url);
  started(relay.close);
  const replicas: TestServer[] = [];
  for (const url of [postgres.url, relay.url]) {
    const replica = await startServer({ env: { ...settings, DATABASE_URL: url } });
    started(replica.close);
    replicas.push(replica);
  }

  async function restartPostgres(how: "clean" | "crash", random: Random): Promise<void> {
    await postgres.halt(how);
    await sleep(random.below(1500));
    await postgres.resume();
  }

  return {
    replicas,
    faults: {
      "a server killed": (random) => killAndStart(random.pick(replicas)),
      "PostgreSQL crashed": (random) => restartPostgres("crash", random),
      "PostgreSQL restarted": (random) => restartPostgres("clean", random),
      async "a replica's network silenced"(random) {
        relay.silence();
        await sleep(2000 + random.below(4000));
        relay.mend();
      },
      "both replicas killed": async () => void (await Promise.all(replicas.map(killAndStart))),
    },
    async inspect(read) {
      const database = await openPostgres(postgres.url);
      return read(database.db).finally(database.close);
    },
    audit: () => potluck(["audit"], { ...settings, DATABASE_URL: postgres.url }),
    logs: () => [postgres, ...replicas].map((part) => part.output()).join("\n"),
  };
};

const onEmbedded: Start = async (settings, started) => {
  const server = await startServer({ env: settings });
  started(server.close);
  return {
    replicas: [server],
    faults: { "a server killed": () => killAndStart(server) },
    async inspect(read) {
      await server.stop();
      const database = await openEmbedded(server.dataDir);
      const result = await read(database.db).finally(database.close);
      await server.restart();
      return result;
    },
    audit: () => potluck(["audit"], { ...settings, DATA_DIR: server.dataDir }),
    logs: server.output,
  };
};

export const databases = { postgres: onPostgres, embedded: onEmbedded };

/** The built product as real processes, all on loopback and all thrown away afterwards. */
export async function startCluster(database: keyof typeof databases): Promise<Cluster> {
  const receiver = await startReceiver();
  const settings = { ...commonSettings, OUTBOUND_ALLOW: receiver.origin };
  const stops: (() => unknown)[] = [receiver.close];
  async function close(): Promise<void> {
    for (const stop of stops.splice(0).reverse()) await stop();
  }
  try {
    return { ...(await databases[database](settings, (stop) => stops.push(stop))), receiver, close };
  } catch (error) {
    await close();
    throw error;
  }
}
