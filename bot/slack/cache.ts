/** A map that forgets an entry when it is old, or when there are too many. */
interface ExpiringCache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
}

const MAX_ENTRIES = 10_000;

export function expiringCache<Value>(ttlMs: number): ExpiringCache<Value> {
  const entries = new Map<string, { value: Value; until: number }>();
  return {
    get(key) {
      const entry = entries.get(key);
      return entry && entry.until > Date.now() ? entry.value : undefined;
    },
    set(key, value) {
      entries.delete(key);
      entries.set(key, { value, until: Date.now() + ttlMs });
      for (const [oldest, { until }] of entries) {
        if (entries.size <= MAX_ENTRIES && until > Date.now()) break;
        entries.delete(oldest);
      }
    },
    delete: (key) => void entries.delete(key),
  };
}

/** Concurrent callers share one load, and a failed load is not cached. */
export function getOrLoad<Value>(
  cache: ExpiringCache<Promise<Value>>,
  key: string,
  find: () => Promise<Value>,
): Promise<Value> {
  const known = cache.get(key);
  if (known) return known;
  const found = find();
  cache.set(key, found);
  found.catch(() => cache.delete(key));
  return found;
}
