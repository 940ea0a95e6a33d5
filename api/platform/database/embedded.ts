import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs";
import { join } from "node:path";
import type { PGlite, Transaction } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { diskFullAt, hasDiskSpace } from "../disk-space.ts";
import type { Database } from "./database.ts";
import { startEngine } from "./embedded/engine.ts";
import { createDatabaseFolder } from "./embedded/ready-made.ts";
import { lockFolder } from "./folder-lock.ts";

const NEW_DATABASE_BYTES = 12 * 2 ** 20;

/** PGlite runs one transaction at a time, so using `db` inside one would wait for ever. This makes it an error. */
export function embeddedDatabase(pglite: PGlite): Database {
  const current = new AsyncLocalStorage<{ open: boolean }>();
  function outsideTransaction(): PGlite {
    if (current.getStore()?.open) throw new Error("The database was used inside a transaction: use `tx` instead");
    return pglite;
  }
  const client = {
    query: async (...args: Parameters<PGlite["query"]>) => outsideTransaction().query(...args),
    transaction: async <Result>(work: (tx: Transaction) => Promise<Result>) => {
      const state = { open: true };
      try {
        return await outsideTransaction().transaction((tx) => current.run(state, work, tx));
      } finally {
        state.open = false;
      }
    },
  };
  return {
    db: drizzle({ client: client as PGlite }),
    listen: async (channel, onMessage) => void (await pglite.listen(channel, onMessage)),
    close: () => pglite.close(),
  };
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir);
  try {
    const folder = join(dataDir, "database");
    if (!fs.existsSync(folder)) {
      if (!hasDiskSpace(dataDir, NEW_DATABASE_BYTES)) throw diskFullAt(dataDir);
      await createDatabaseFolder(folder);
    }
    const database = embeddedDatabase(await startEngine(folder));
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
