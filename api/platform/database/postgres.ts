import { drizzle } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql } from "postgres";
import { SetupError } from "../errors.ts";
import { startConnectionMonitor } from "./connection-monitor.ts";
import type { Database } from "./database.ts";
import { beginWith, isBehindPooler, requireSessionMode, turnOffJitForRole } from "./pooler.ts";
import { mayWantOtherTls, type TlsMode, tlsModesFor } from "./tls.ts";

const OLDEST_VERSION = 150_000;

/** The driver's times are in seconds. */
const driverOptions: Options<never> = {
  max: 10,
  connect_timeout: 5,
  // The default grows to 20 seconds, for all of which a database that is back would still be refused.
  backoff: 0.25,
  // Limits the wait for a connection when the database answers but is stuck, for example on a lock.
  queue_timeout: 15,
  keep_alive: 15,
  onnotice: () => {},
  // A pooler passes these on, and no others.
  connection: { application_name: "potluck", TimeZone: "UTC", DateStyle: "ISO" },
};

const protections = {
  // Compiling takes longer than any of our statements runs, and estimates on big tables would trigger it.
  jit: "off",
  // A replica that freezes or vanishes in a transaction would otherwise keep its bet and wallets locked for hours.
  idle_in_transaction_session_timeout: 30_000,
};

const directOptions: Options<never> = {
  connection: {
    ...driverOptions.connection,
    ...protections,
    tcp_keepalives_idle: 10,
    tcp_keepalives_interval: 5,
    tcp_keepalives_count: 3,
  },
};

/** Two replicas and a host's command fit in PgBouncer's default pool of 20, and idle connections go back to it. */
const pooledOptions: Options<never> = { max: 8, idle_timeout: 10 };

/** Under a pooler with nothing to spare, a query waits for minutes and no error comes. */
const probeOptions: Options<never> = { max: 1, fetch_types: false, query_timeout: 5, cancel_timeout: 1 };

/** What to change, for the errors whose own words do not say. They are matched by code and message. */
const advice: [RegExp, string][] = [
  [/unsupported startup parameter|unrecognized configuration parameter/, "Remove that option from the address."],
  [/^QUERY_TIMEOUT/, "If it is a pooler, check that it reaches the database and has connections to spare."],
  [/^SSL_NOT_SUPPORTED/, "Turn TLS on there, or remove sslmode from the address."],
  [/no encryption|(SSL|TLS) required/, "If it accepts only TLS, put sslmode=require in the address."],
  [/^ERR_TLS_CERT_ALTNAME/, "Use the host name that its certificate has."],
  [/SELF_SIGNED|^UNABLE_TO_/, "Add sslrootcert=FILE to the address, with the certificate of its authority."],
];

interface Route {
  ssl: TlsMode;
  isPooled: boolean;
}

async function probe(url: string, ssl: TlsMode): Promise<Route> {
  const options = { ...driverOptions, ...probeOptions, ssl };
  const client = postgres(url, options);
  try {
    const isPooled = await isBehindPooler(client);
    if (isPooled) await requireSessionMode(client, url, options);
    const [server] = await client`select current_setting('server_version_num')::int as version,
      current_setting('server_encoding') as encoding`;
    if (server?.version < OLDEST_VERSION) throw new Error("it is older than PostgreSQL 15");
    if (server?.encoding !== "UTF8") throw new Error("its encoding is not UTF8");
    if (isPooled) await turnOffJitForRole(client);
    return { ssl, isPooled };
  } finally {
    await client.end({ timeout: 0 });
  }
}

/** Learns how the database can be reached, or says why it cannot be used. */
async function findRoute(url: string): Promise<Route> {
  try {
    const [first, second] = tlsModesFor(url);
    return await probe(url, first).catch((error: NodeJS.ErrnoException) => {
      if (second === undefined || !mayWantOtherTls(error)) throw error;
      return probe(url, second).catch((next: NodeJS.ErrnoException) => {
        throw next.code === "SSL_NOT_SUPPORTED" ? error : next;
      });
    });
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const [, remedy = ""] = advice.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? [];
    throw new SetupError(`Cannot use the database in DATABASE_URL: ${message || code}. ${remedy}`.trim(), { cause });
  }
}

function openPool(url: string, options: Options<never>): Sql {
  const pool = postgres(url, options);
  // Drizzle sets how times and JSON are read and written on the client that it is given.
  drizzle({ client: pool });
  return pool;
}

export async function openPostgres(url: string): Promise<Database> {
  const { ssl, isPooled } = await findRoute(url);
  const options = { ...driverOptions, ...(isPooled ? pooledOptions : directOptions), ssl };
  let pool = openPool(url, options);
  const monitor = startConnectionMonitor({
    connect: (own) => postgres(url, { ...options, ...own }),
    // Ending a pool fails all that waits on it, and it refuses later queries at once. So no query needs a timer.
    onDown: () => void pool.end({ timeout: 0 }),
    onUp() {
      pool = openPool(url, options);
    },
  });
  // Prepared statements keep the client that they were built with, so they get one that outlives each pool.
  const client = {
    options: pool.options,
    get unsafe() {
      return pool.unsafe;
    },
    get begin() {
      return isPooled ? beginWith(pool, protections) : pool.begin;
    },
  };
  return {
    db: drizzle({ client: client as Sql }),
    listen: monitor.listen,
    close: async () => void (await Promise.all([monitor.close(), pool.end({ timeout: 5 })])),
  };
}
