import { writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { createApp, createDeps, dueJobs } from "../app.ts";
import { preparePictureFiles } from "../bets/comments/pictures/move-to-files.ts";
import { vapidKeys } from "../notifications/push/vapid.ts";
import type { Database } from "../platform/database/database.ts";
import { vacuumTables, watchDisk } from "../platform/database/embedded/upkeep.ts";
import { startWatchdog } from "../platform/database/embedded/watchdog.ts";
import { isDatabaseUnavailable } from "../platform/database/faults.ts";
import { openDatabase } from "../platform/database/open.ts";
import type { Deps } from "../platform/deps.ts";
import { startDueWork } from "../platform/due-work.ts";
import { SetupError } from "../platform/errors.ts";
import type { Settings } from "../platform/settings.ts";
import { dailyBackup } from "./backup/daily.ts";
import { backupsOnRequest } from "./backup/on-request.ts";
import { removeAbandonedSnapshots } from "./backup/snapshot.ts";
import { checksForServer } from "./bots/doctor.ts";
import { superviseBots } from "./bots/supervise.ts";
import { hostRoutes } from "./host-routes.ts";
import { addressFile, localUrl } from "./run-on-host.ts";
import { stopRequested } from "./stop-request.ts";

const DRAIN_MS = 8000;
const DATABASE_WAIT_SECONDS = 60;
const DATABASE_RETRY_MS = 500;

export interface Running {
  deps: Deps;
  /** Lets calls under way finish, then closes the database. */
  stop(): Promise<void>;
}

export function listen(server: Server, { host, port }: Pick<Settings, "host" | "port">): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "another program is using that port" : message;
      reject(new SetupError(`Cannot listen on ${host}:${port}: ${cause}. Set PORT or HOST to something else.`));
    });
    server.listen(port, host, resolve);
  });
}

async function drain(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  // A keep-alive connection turns idle when its last answer is sent, and would otherwise linger.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const giveUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(giveUp);
}

/** A server is often started together with its PostgreSQL. Any other failure, such as a wrong password, fails at once. */
async function waitForDatabase(settings: Settings): Promise<Database> {
  const giveUpAt = Date.now() + DATABASE_WAIT_SECONDS * 1000;
  let stopping: Promise<boolean> | undefined;
  for (;;) {
    try {
      return await openDatabase(settings);
    } catch (error) {
      if (!isDatabaseUnavailable(error) || Date.now() > giveUpAt) throw error;
      const isFirstTry = !stopping;
      stopping ??= stopRequested().then(() => true);
      if (isFirstTry)
        console.log(`PostgreSQL does not answer yet. Waiting for up to ${DATABASE_WAIT_SECONDS} seconds…`);
      if (await Promise.race([stopping, sleep(DATABASE_RETRY_MS, false)])) throw error;
    }
  }
}

/** `prepare` runs on the migrated database before anyone else can reach it. */
export async function serve(settings: Settings, prepare?: (deps: Deps) => Promise<void>): Promise<Running> {
  const database = await waitForDatabase(settings);
  const deps = createDeps(settings, database);
  try {
    await preparePictureFiles(deps, console.log);
    removeAbandonedSnapshots(settings);
    await vapidKeys(deps.db);
    await prepare?.(deps);
    const bots = superviseBots(settings);
    const backups = backupsOnRequest(deps);
    const app = createApp(
      { ...deps, server: { backups, botStates: bots.states, runChecks: () => checksForServer(settings) } },
      bots.routes,
      hostRoutes(deps),
    );
    // Longer than the idle time of common proxies, which would otherwise reuse a connection as we close it.
    const server = createServer({ keepAliveTimeout: 65_000 }, getRequestListener(app.fetch));
    await listen(server, settings);
    if (!settings.databaseUrl) writeFileSync(addressFile(settings), localUrl(settings));
    bots.start(localUrl(settings));
    // The embedded database has none of the background processes that look after an external one.
    const upkeep = settings.databaseUrl ? [] : [watchDisk(), vacuumTables];
    const stopWatchdog = settings.databaseUrl ? undefined : startWatchdog(deps.db);
    const stopDueWork = startDueWork(deps, [...dueJobs, ...upkeep, dailyBackup]);
    return {
      deps,
      async stop() {
        await bots.stop();
        await Promise.all([drain(server), stopDueWork(), backups.stop(), deps.live.close()]);
        await database.close();
        stopWatchdog?.();
      },
    };
  } catch (error) {
    await deps.live.close();
    await database.close();
    throw error;
  }
}
