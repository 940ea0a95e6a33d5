import { Worker } from "node:worker_threads";
import { sql } from "drizzle-orm";
import type { Db } from "../database.ts";

const HUNG_AFTER_MS = 120_000;
/** Checks are counted, and no clock is read, so that the hours for which a laptop sleeps count as one check. */
const CHECKS = 20;

const progress = new Int32Array(new SharedArrayBuffer(4));

/** Called for each statement, and for each read or write of a file, so a long statement is not taken for a hang. */
export const noteProgress = (): void => void Atomics.add(progress, 0, 1);

/**
 * The database runs on the main thread, so a hang stops every timer and signal handler there. Only the inspector can
 * make that thread exit. A thread that is stuck in a system call needs the signal, which a container's first process
 * would ignore.
 */
const WATCHER = `
  const { progress, everyMs, checks, message } = require("node:worker_threads").workerData;
  let seen, stalled = 0;
  setInterval(() => {
    const count = Atomics.load(progress, 0);
    stalled = count === seen ? stalled + 1 : 0;
    seen = count;
    if (stalled !== checks) return;
    setTimeout(() => process.kill(process.pid, "SIGKILL"), 3000);
    try {
      require("node:fs").writeSync(2, message);
    } catch {}
    try {
      const session = new (require("node:inspector").Session)();
      session.connectToMainThread();
      session.post("Runtime.evaluate", { expression: "process.exit(1)" });
      session.disconnect();
    } catch {}
  }, everyMs);`;

/** Ends the process if the embedded database does nothing for too long. Returns a function that stops watching. */
export function startWatchdog(db: Db, hungAfterMs = HUNG_AFTER_MS): () => void {
  const everyMs = hungAfterMs / CHECKS;
  const message = `The embedded database has hung for ${hungAfterMs / 1000} seconds, so Potluck is exiting. Start it again.\n`;
  const workerData = { progress, everyMs, checks: CHECKS, message };
  const watcher = new Worker(WATCHER, { eval: true, execArgv: [], workerData });
  watcher.unref();
  // This gives an idle database something to do. It waits in vain behind a transaction that never ends.
  const ping = setInterval(() => db.execute(sql`select 1`).catch(() => {}), everyMs).unref();
  return () => {
    clearInterval(ping);
    void watcher.terminate();
  };
}
