import type { Options, Sql } from "postgres";
import type { Database } from "./database.ts";

const BEAT_MS = 500;
/** Counted in beats and not by the clock, so that a pause of this process is not taken for the database's. */
const MOST_MISSED_BEATS = 8;

interface LookoutOptions {
  connect(options: Options<never>): Sql;
  onAway(): void;
  onBack(): void;
}

interface Subscription {
  channel: string;
  onMessage(message: string): void;
  onResume(): void;
}

/**
 * One connection beside the pool, which keeps asking whether the database is there: a network that drops packets
 * closes no connection, and the driver would wait for ever. It also carries LISTEN, which is thereby known to be alive.
 */
export function startConnectionMonitor({ connect, onAway, onBack }: LookoutOptions): Omit<Database, "db"> {
  const subscriptions = new Set<Subscription>();
  let line = openLine();
  let losses = 0;
  let lossesMended = 0;
  let missedBeats = 0;
  let asking = false;
  let away = false;
  let closed = false;

  function openLine(): Sql {
    return connect({
      max: 1,
      max_lifetime: null,
      onclose: () => (losses += 1),
      onnotify(channel, message) {
        for (const each of subscriptions) if (each.channel === channel) each.onMessage(message);
      },
    });
  }

  async function ask(): Promise<void> {
    const lossesBefore = losses;
    const lapsed = lossesBefore === lossesMended ? [] : [...subscriptions];
    for (const { channel } of lapsed) await line`listen ${line(channel)}`;
    await line`select 1`;
    lossesMended = lossesBefore;
    missedBeats = 0;
    if (away && !closed) onBack();
    away = false;
    for (const { onResume } of lapsed) onResume();
  }

  function giveUp(): void {
    void line.end({ timeout: 0 });
    line = openLine();
    missedBeats = 0;
    if (!away) onAway();
    away = true;
  }

  const beats = setInterval(() => {
    missedBeats += 1;
    if (missedBeats > MOST_MISSED_BEATS) giveUp();
    if (asking) return;
    asking = true;
    // Whatever the cause, a failure is a missed beat.
    void Promise.allSettled([ask()]).then(() => (asking = false));
  }, BEAT_MS);

  return {
    async listen(channel, onMessage, onResume) {
      const subscription = { channel, onMessage, onResume };
      subscriptions.add(subscription);
      await line`listen ${line(channel)}`.catch((error: unknown) => {
        subscriptions.delete(subscription);
        throw error;
      });
    },
    close() {
      closed = true;
      clearInterval(beats);
      return line.end({ timeout: 0 });
    },
  };
}
