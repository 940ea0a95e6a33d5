import type { Db } from "./database.ts";
import { databaseFault, isDatabaseUnavailable } from "./faults.ts";

const MAX_GROUP_SIZE = 100;
/** How long a group waits for a lock. Others wait behind it, so a busy row must not hold it for long. */
const GROUP_LOCK_TIMEOUT_MS = 50;
const LOCK_NOT_AVAILABLE = "55P03";

export interface GroupWrite<Item, Result> {
  /** Writes all the items in one statement, and returns their results in order. A timeout of 0 means no limit. */
  write(db: Db, items: Item[], lockTimeoutMs: number): Promise<Result[]>;
  /** Items with the same key never share a statement. */
  keyOf(item: Item): string;
}

interface Waiting<Item, Result> {
  item: Item;
  settle(result: Promise<Result>): void;
}

/** An error that the database answered with has changed nothing. A lost answer may have, so it is never repeated. */
function isWorthRetryingAlone(error: unknown, groupSize: number): boolean {
  const fault = isDatabaseUnavailable(error) ? undefined : databaseFault(error);
  return fault !== undefined && (groupSize > 1 || fault.code === LOCK_NOT_AVAILABLE);
}

/**
 * Items that arrive while a group is being written form the next group, and share its round trip and its commit.
 * When a group is refused, each of its items is tried alone, and gets its own answer.
 */
export function writeTogether<Item, Result>({ write, keyOf }: GroupWrite<Item, Result>) {
  const queues = new WeakMap<Db, Waiting<Item, Result>[]>();
  const writeAlone = async (db: Db, item: Item): Promise<Result> => (await write(db, [item], 0))[0] as Result;

  async function writeNext(db: Db, queue: Waiting<Item, Result>[]): Promise<void> {
    const byKey = new Map<string, Waiting<Item, Result>>();
    for (const waiting of queue.splice(0, MAX_GROUP_SIZE)) {
      if (byKey.has(keyOf(waiting.item))) waiting.settle(writeAlone(db, waiting.item));
      else byKey.set(keyOf(waiting.item), waiting);
    }
    const group = [...byKey.values()];
    const items = group.map(({ item }) => item);
    try {
      const results = await write(db, items, GROUP_LOCK_TIMEOUT_MS);
      for (const [place, { settle }] of group.entries()) settle(Promise.resolve(results[place] as Result));
    } catch (error) {
      const isRetried = isWorthRetryingAlone(error, group.length);
      for (const { item, settle } of group) settle(isRetried ? writeAlone(db, item) : Promise.reject(error));
    }
  }

  async function drain(db: Db, queue: Waiting<Item, Result>[]): Promise<void> {
    await new Promise(setImmediate);
    while (queue.length > 0) await writeNext(db, queue);
    queues.delete(db);
  }

  function together(db: Db, item: Item): Promise<Result> {
    return new Promise((settle) => {
      const queue = queues.get(db) ?? [];
      queue.push({ item, settle });
      if (queues.has(db)) return;
      queues.set(db, queue);
      void drain(db, queue);
    });
  }

  return { together, alone: writeAlone };
}
