import type { Database } from "../database/database.ts";
import { isDatabaseUnavailable } from "../database/faults.ts";
import type { Log } from "../log.ts";
import { HINT_CHANNEL, type Hint, hint, readHints } from "./hints.ts";

const BATCH_MS = 50;
const RETRY_MS = 1000;

interface Listener {
  onHint(hint: Hint): void;
  /** Hints may have been missed, or no more will come. */
  onInterrupted(): void;
}

export interface LiveHub {
  /** Resolves once no hint about these ids can be missed, to a function that unsubscribes. */
  subscribe(ids: readonly string[], listener: Listener): Promise<() => void>;
  /** Sends hints in a batch, shortly after the commit. NOTIFY inside a join would halve the rate of joins. */
  hintSoon(hints: readonly Hint[]): void;
  close(): Promise<void>;
}

/** Hands the database's hints to this replica's listeners. */
export function createLiveHub({ db, listen }: Database, log: Log): LiveHub {
  const listeners = new Map<string, Set<Listener>>();
  const waiting = new Map<string, Hint>();
  let listening: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  function deliver(message: string): void {
    for (const each of readHints(message)) for (const listener of listeners.get(each.id) ?? []) listener.onHint(each);
  }

  function interruptAll(): void {
    for (const listener of new Set([...listeners.values()].flatMap((set) => [...set]))) listener.onInterrupted();
  }

  function hintLater(hints: readonly Hint[], afterMs: number): void {
    if (closed) return;
    for (const each of hints)
      if ((each.version ?? 0) >= (waiting.get(each.id)?.version ?? 0)) waiting.set(each.id, each);
    timer ??= setTimeout(flush, afterMs);
  }

  async function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const batch = [...waiting.values()];
    waiting.clear();
    try {
      await hint(db, batch);
    } catch (err) {
      // A replica that kept its own connection has no other way to learn that it missed these.
      if (isDatabaseUnavailable(err) && !closed) hintLater(batch, RETRY_MS);
      else log.warn({ err }, "live hints were lost");
    }
  }

  return {
    async subscribe(ids, listener) {
      listening ??= listen(HINT_CHANNEL, deliver, interruptAll).catch((error: unknown) => {
        listening = undefined;
        throw error;
      });
      await listening;
      for (const id of ids) listeners.set(id, (listeners.get(id) ?? new Set()).add(listener));
      if (closed) listener.onInterrupted();
      return () => {
        for (const id of ids)
          if (listeners.get(id)?.delete(listener) && listeners.get(id)?.size === 0) listeners.delete(id);
      };
    },
    hintSoon: (hints) => hintLater(hints, BATCH_MS),
    async close() {
      closed = true;
      interruptAll();
      await flush();
    },
  };
}
