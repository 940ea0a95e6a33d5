import type { LiveMessage } from "../../api/contract/schemas/live.ts";
import type { Refresher } from "./refresher.ts";

/** A proxy that buffers streams never delivers the `ready` message, so the wait for it is limited. */
const READY_TIMEOUT_MS = 4000;
/** Silence for longer than a missed heartbeat means that the connection is dead, as when a phone changes network. */
const SILENCE_TIMEOUT_MS = 100_000;
const POLL_MS = 3000;
const MAX_RETRY_MS = 30_000;

interface Connection {
  /** Follows these bets from now on, besides the signed-in person. */
  follow(betIds: string[]): void;
  close(): void;
}

/** Keeps one stream of live updates open, and polls while there is none. */
export function connect(refresher: Refresher, isSignedIn: boolean): Connection {
  let wanted: string | undefined;
  let current: EventSource | undefined;
  let opening: EventSource | undefined;
  let failures = 0;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let polling: ReturnType<typeof setInterval> | undefined;

  function closeStreams(): void {
    clearTimeout(watchdog);
    current?.close();
    opening?.close();
    current = undefined;
    opening = undefined;
  }

  function stopPolling(): void {
    clearInterval(polling);
    polling = undefined;
  }

  function expectWithin(ms: number, otherwise: () => void): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(otherwise, ms);
  }

  function fail(): void {
    closeStreams();
    polling ??= setInterval(refresher.everything, POLL_MS);
    // The delay is randomised, so that browsers do not all reconnect at once to a restarted server.
    expectWithin(Math.min(500 * 2 ** failures++, MAX_RETRY_MS) * (1 + Math.random()), open);
  }

  function handleMessage(source: EventSource, message: LiveMessage): void {
    if (message.type === "ready") {
      // The previous stream stayed open until now, so only the newly followed bets can have been missed.
      if (!current) refresher.everything();
      for (const [id, version] of Object.entries(message.versions)) refresher.bet(id, version);
      current?.close();
      [current, opening, failures] = [source, undefined, 0];
      stopPolling();
    }
    if (message.type === "change" && message.id.startsWith("bet_"))
      refresher.bet(message.id, message.version, message.spreadMs);
    else if (message.type === "change") refresher.everything();
    if (!opening) expectWithin(SILENCE_TIMEOUT_MS, fail);
  }

  function open(): void {
    opening?.close();
    const source = new EventSource(`/api/live?bets=${wanted}`);
    source.onmessage = (event: MessageEvent<string>) => handleMessage(source, JSON.parse(event.data));
    source.onerror = fail;
    opening = source;
    expectWithin(READY_TIMEOUT_MS, fail);
  }

  function close(): void {
    closeStreams();
    stopPolling();
  }

  return {
    follow(betIds) {
      if (wanted === betIds.join()) return;
      wanted = betIds.join();
      if (isSignedIn || wanted) open();
      else close();
    },
    close,
  };
}
