import type { Hint } from "./hints.ts";
import type { LiveHub } from "./hub.ts";
import { encode, type Stream } from "./stream.ts";

/** From this many streams on, hints are throttled. A smaller audience gets every hint at once. */
export const LARGE_AUDIENCE = 100;
/** Writing to a large audience takes time, so a pause follows, in which only the newest version is kept. */
const pause = { msPerStream: 0.1, atMostMs: 500 };
/** A large audience is asked to spread its reads, so that a replica gets about a thousand a second. */
const SPREAD_MS_PER_STREAM = 1;

interface Audience {
  streams: Set<Stream>;
  /** Resolves to the function that unsubscribes. */
  subscribed: Promise<() => void>;
}

function throttledSender(streams: Set<Stream>): (hint: Hint) => void {
  // A hint with no version is about something that versions do not count, so neither kind stands for the other.
  const pending = new Map<boolean, Hint>();
  let isPaused = false;

  function sendPending(): void {
    isPaused = pending.size > 0 && streams.size >= LARGE_AUDIENCE;
    const spreadMs = isPaused ? streams.size * SPREAD_MS_PER_STREAM : undefined;
    if (isPaused) setTimeout(sendPending, Math.min(streams.size * pause.msPerStream, pause.atMostMs)).unref();
    for (const hint of pending.values()) {
      const encoded = encode({ type: "change", ...hint, spreadMs });
      for (const stream of streams) stream.send(encoded);
    }
    pending.clear();
  }

  return (hint) => {
    const isUnversioned = hint.version === undefined;
    if ((hint.version ?? 0) >= (pending.get(isUnversioned)?.version ?? 0)) pending.set(isUnversioned, hint);
    if (!isPaused) sendPending();
  };
}

export interface Audiences {
  /** Resolves once no hint about this id can be missed. */
  join(id: string, stream: Stream): Promise<unknown>;
  leave(id: string, stream: Stream): void;
}

/** The streams that follow each id, behind one subscription to the hub. */
export function createAudiences(hub: LiveHub): Audiences {
  const audiences = new Map<string, Audience>();

  function createAudience(id: string): Audience {
    const streams = new Set<Stream>();
    function endStreams(): void {
      for (const stream of streams) stream.end();
    }
    const audience = {
      streams,
      subscribed: hub.subscribe([id], { onHint: throttledSender(streams), onInterrupted: endStreams }),
    };
    audiences.set(id, audience);
    return audience;
  }

  return {
    join(id, stream) {
      const audience = audiences.get(id) ?? createAudience(id);
      audience.streams.add(stream);
      return audience.subscribed;
    },
    leave(id, stream) {
      const audience = audiences.get(id);
      if (!audience?.streams.delete(stream) || audience.streams.size > 0) return;
      audiences.delete(id);
      // A subscription that failed has been reported to whoever joined, and leaves nothing to undo.
      audience.subscribed.then((unsubscribe) => unsubscribe()).catch(() => {});
    },
  };
}
