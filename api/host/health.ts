import { count, desc, isNotNull, max, sql } from "drizzle-orm";
import type { Health } from "../contract/schemas/host.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps, RunningServer } from "../platform/deps.ts";
import { freeBytes } from "../platform/disk-space.ts";
import { Refusal } from "../platform/errors.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import { packageVersion } from "../platform/package-root.ts";

const CAUSES_SHOWN = 20;

export function serverOf({ server }: Deps): RunningServer {
  if (!server) throw new Refusal(501, "no_server", "Only a Potluck that `potluck start` runs can answer this.");
  return server;
}

async function readFailedDeliveries(db: Db): Promise<Health["failedDeliveries"]> {
  const { channel, failure, dueAt, createdAt } = deliveries;
  const givenUp = sql<number>`(count(*) filter (where ${dueAt} is null))::int`;
  const rows = await db
    .select({ channel, failure, count: count(), givenUp, lastAt: max(createdAt) })
    .from(deliveries)
    .where(isNotNull(failure))
    .groupBy(channel, failure)
    .orderBy(desc(max(createdAt)))
    .limit(CAUSES_SHOWN);
  return rows.flatMap(({ failure, lastAt, ...row }) =>
    failure && lastAt ? { ...row, failure, lastAt: lastAt.toISOString() } : [],
  );
}

export async function readHealth(deps: Deps): Promise<Health> {
  const { settings } = deps;
  const server = serverOf(deps);
  const free = freeBytes(settings.dataDir);
  return {
    version: packageVersion(),
    database: settings.databaseUrl ? "postgres" : "embedded",
    freeDiskBytes: Number.isFinite(free) ? free : null,
    backups: await server.backups.state(),
    sendsMail: Boolean(settings.smtpUrl),
    failedDeliveries: await readFailedDeliveries(deps.db),
    bots: server.botStates(),
  };
}
