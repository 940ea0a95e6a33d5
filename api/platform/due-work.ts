import { isDatabaseUnavailable } from "./database/faults.ts";
import type { Deps } from "./deps.ts";
import { isReserveSpent } from "./disk-space.ts";

/** An hourly job that met an outage does not wait another hour. */
const OUTAGE_RETRY_MS = 2000;

/** Every replica runs each job. Work that must survive downtime, or be done only once, is read from columns. */
export interface DueJob {
  name: string;
  everyMs: number;
  /** Other jobs wait while the embedded database has no room left at all, as they would through downtime. */
  freesSpace?: true;
  /** A job that can run for long ends early once `stopping` is aborted. */
  run(deps: Deps, stopping?: AbortSignal): Promise<void>;
}

/** Repeats each job until the returned function is called, which waits for those under way. */
export function startDueWork(deps: Deps, jobs: readonly DueJob[]): () => Promise<void> {
  const stopping = new AbortController();
  const timers = new Map<DueJob, NodeJS.Timeout>();
  const running = new Map<DueJob, Promise<void>>();

  async function run(job: DueJob, wasFailing: boolean): Promise<void> {
    let failing = false;
    let waitMs = job.everyMs;
    try {
      if (job.freesSpace || !isReserveSpent(deps.settings)) await job.run(deps, stopping.signal);
    } catch (err) {
      failing = true;
      const isOutage = isDatabaseUnavailable(err);
      if (isOutage) waitMs = Math.min(waitMs, OUTAGE_RETRY_MS);
      // Only the first of a run of failures is logged.
      if (!wasFailing)
        deps.log[isOutage ? "warn" : "error"]({ err, job: job.name }, "due work failed, and will be tried again");
    }
    if (!stopping.signal.aborted)
      timers.set(
        job,
        setTimeout(() => running.set(job, run(job, failing)), waitMs),
      );
  }

  for (const job of jobs) running.set(job, run(job, false));
  return async () => {
    stopping.abort();
    for (const timer of timers.values()) clearTimeout(timer);
    await Promise.all(running.values());
  };
}
