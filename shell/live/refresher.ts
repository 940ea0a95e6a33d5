import type { Query, QueryClient } from "@tanstack/react-query";
import { limits } from "../../api/contract/limits.ts";
import { isChangeable } from "../../widgets/data/refresh.ts";

/** Updates are batched for this long, so that a burst of joins causes a few refetches rather than one each. */
const BATCH_MS = 150;

interface Versioned {
  id: string;
  version: number;
}

/** A query's answer may be a bet, or hold a list of them. */
function betsIn({ state }: Query): Versioned[] {
  const data = state.data as (Partial<Versioned> & { bets?: Partial<Versioned>[] }) | null | undefined;
  const candidates = Array.isArray(data?.bets) ? data.bets : [data];
  return candidates.filter((bet): bet is Versioned => typeof bet?.version === "number" && typeof bet.id === "string");
}

export interface Refresher {
  betsOnScreen(): string[];
  everything(): void;
  /**
   * Refetches a bet, unless `version` is already on screen. It first waits a random time of up to `spreadMs`, so that a
   * bet's many viewers do not all refetch at once.
   */
  bet(id: string, version?: number, spreadMs?: number): void;
  stop(): void;
}

/** Refetches the queries that each live update affects. */
export function createRefresher(queryClient: QueryClient): Refresher {
  const cache = queryClient.getQueryCache();
  const outdated = new Set<Query>();
  const delayedReads = new Map<string, { version: number; timer: ReturnType<typeof setTimeout> }>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    timer = undefined;
    // A fetch in progress may have begun before the change, so it is repeated once it has finished.
    const idle = [...outdated].filter((query) => query.state.fetchStatus === "idle");
    for (const query of idle) outdated.delete(query);
    void queryClient.invalidateQueries({ predicate: (query) => idle.includes(query) });
    mark([]);
  }

  function mark(queries: Query[]): void {
    for (const query of queries) outdated.add(query);
    if (outdated.size > 0) timer ??= setTimeout(flush, BATCH_MS);
  }

  function markBet(id: string, version: number): void {
    const isBehind = (query: Query): boolean => betsIn(query).some((bet) => bet.id === id && bet.version < version);
    mark([
      ...cache.findAll({ predicate: isBehind }),
      ...cache.findAll({ queryKey: ["bet", id] }).filter((query) => betsIn(query).length === 0),
    ]);
  }

  return {
    betsOnScreen() {
      const ids = cache
        .findAll({ type: "active" })
        .flatMap(betsIn)
        .map(({ id }) => id);
      return [...new Set(ids)].slice(0, limits.pageSize).sort();
    },
    everything: () => mark(cache.findAll({ predicate: isChangeable })),
    bet(id, version = Number.POSITIVE_INFINITY, spreadMs = 0) {
      if (!spreadMs) return markBet(id, version);
      const delayed = delayedReads.get(id) ?? {
        version,
        timer: setTimeout(() => {
          delayedReads.delete(id);
          markBet(id, delayed.version);
        }, spreadMs * Math.random()),
      };
      delayed.version = Math.max(delayed.version, version);
      delayedReads.set(id, delayed);
    },
    stop() {
      clearTimeout(timer);
      for (const delayed of delayedReads.values()) clearTimeout(delayed.timer);
    },
  };
}
