import { drizzle } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql } from "postgres";
import { SetupError } from "../errors.ts";
import { startConnectionMonitor } from "./connection-monitor.ts";
import type { Database } from "./database.ts";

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
  connection: {
    application_name: "potluck",
    TimeZone: "UTC",
    DateStyle: "ISO",
    // Compiling takes longer than any of our statements runs, and estimates on big tables would trigger it.
    jit: "off",
    // A replica that freezes or vanishes in a transaction would otherwise keep its bet and wallets locked for hours.
    idle_in_transaction_session_timeout: 30_000,
    tcp_keepalives_idle: 10,
    tcp_keepalives_interval: 5,
    tcp_keepalives_count: 3,
  },
};

function openPool(url: string): Sql {
  const pool = postgres(url, driverOptions);
  // Drizzle sets how times and JSON are read and written on the client that it is given.
  drizzle({ client: pool });
  return pool;
}

async function requireUsable(pool: Sql): Promise<void> {
  try {
    const [server] = await pool`select current_setting('server_version_num')::int as version,
      current_setting('server_encoding') as encoding`;
    if (server?.version < OLDEST_VERSION) throw new Error("it is older than PostgreSQL 15");
    if (server?.encoding !== "UTF8") throw new Error("its encoding is not UTF8");
  } catch (cause) {
    await pool.end({ timeout: 0 });
    const { message, code } = cause as Error & { code?: string };
    throw new SetupError(`Cannot use the database in DATABASE_URL: ${message || code}.`, { cause });
  }
}

export async function openPostgres(url: string): Promise<Database> {
  let pool = openPool(url);
  await requireUsable(pool);
  const monitor = startConnectionMonitor({
    connect: (options) => postgres(url, { ...driverOptions, ...options }),
    // Ending a pool fails all that waits on it, and it refuses later queries at once. So no query needs a timer.
    onDown: () => void pool.end({ timeout: 0 }),
    onUp() {
      pool = openPool(url);
    },
  });
  // Prepared statements keep the client that they were built with, so they get one that outlives each pool.
  const client = {
    options: pool.options,
    get unsafe() {
      return pool.unsafe;
    },
    get begin() {
      return pool.begin;
    },
  };
  return {
    db: drizzle({ client: client as Sql }),
    listen: monitor.listen,
    close: async () => void (await Promise.all([monitor.close(), pool.end({ timeout: 5 })])),
  };
}
