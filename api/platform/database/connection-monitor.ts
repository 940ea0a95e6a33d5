import type { Options, Sql } from "postgres";
import type { Database } from "./database.ts";

const PING_EVERY_MS = 500;
/** Pings are counted instead of time, so that a pause of this process is not mistaken for an outage. */
const MAX_MISSED_PINGS = 8;

interface MonitorOptions {
  connect(options: Options<never>): Sql;
  onDown(): void;
  onUp(): void;
}

interface Subscription {
  channel: string;
  onMessage(message: string): void;
  onResume(): void;
}

/**
 * Pings the database on a connection outside the pool, because a network that drops packets closes no connection and
 * the driver would wait for ever. LISTEN uses the same connection, so a lost subscription is noticed and made again.
 */
export function startConnectionMonitor({ connect, onDown, onUp }: MonitorOptions): Omit<Database, "db"> {
  const subscriptions = new Set<Subscription>();
  let connection = openConnection();
  let disconnects = 0;
  let disconnectsHandled = 0;
  let missedPings = 0;
  let isPinging = false;
  let isDown = false;
  let isClosed = false;

  function openConnection(): Sql {
    return connect({
      max: 1,
      max_lifetime: null,
      onclose: () => (disconnects += 1),
      onnotify(channel, message) {
        for (const each of subscriptions) if (each.channel === channel) each.onMessage(message);
      },
    });
  }

  async function ping(): Promise<void> {
    const disconnectsBefore = disconnects;
    const toResubscribe = disconnectsBefore === disconnectsHandled ? [] : [...subscriptions];
    for (const { channel } of toResubscribe) await connection`listen ${connection(channel)}`;
    await connection`select 1`;
    disconnectsHandled = disconnectsBefore;
    missedPings = 0;
    if (isDown && !isClosed) onUp();
    isDown = false;
    for (const { onResume } of toResubscribe) onResume();
  }

  function reconnect(): void {
    void connection.end({ timeout: 0 });
    connection = openConnection();
    missedPings = 0;
    if (!isDown) onDown();
    isDown = true;
  }

  const timer = setInterval(() => {
    missedPings += 1;
    if (missedPings > MAX_MISSED_PINGS) reconnect();
    if (isPinging) return;
    isPinging = true;
    // Whatever the cause, a failure counts as a missed ping.
    void Promise.allSettled([ping()]).then(() => (isPinging = false));
  }, PING_EVERY_MS);

  return {
    async listen(channel, onMessage, onResume) {
      const subscription = { channel, onMessage, onResume };
      subscriptions.add(subscription);
      await connection`listen ${connection(channel)}`.catch((error: unknown) => {
        subscriptions.delete(subscription);
        throw error;
      });
    },
    close() {
      isClosed = true;
      clearInterval(timer);
      return connection.end({ timeout: 0 });
    },
  };
}
