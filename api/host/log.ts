import { desc, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { toPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { HostAction } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { hostLog } from "./tables.ts";

/** The host who acts, or null for the command line. */
export type HostId = string | null;

/** Call it in the transaction of the action, so that nothing is done without being logged. */
export async function logAction(
  tx: Db,
  hostId: HostId,
  action: HostAction,
  about: { personId?: string; betId?: string } = {},
): Promise<void> {
  await tx.insert(hostLog).values({ hostId, action, ...about });
}

export async function readLog(db: Db, query: PageQuery): Promise<Answer<"GET /host/log">> {
  const hosts = alias(users, "hosts");
  const rows = await db
    .select({ row: hostLog, host: { id: hosts.id, name: hosts.name }, person: { id: users.id, name: users.name } })
    .from(hostLog)
    .leftJoin(hosts, eq(hosts.id, hostLog.hostId))
    .leftJoin(users, eq(users.id, hostLog.personId))
    .orderBy(desc(hostLog.place))
    .limit(query.limit)
    .offset(offsetOf(query));
  const entries = rows.map(({ row, host, person }) => ({
    id: row.place,
    action: row.action,
    host: host && toPerson(host),
    person: person && toPerson(person),
    betId: row.betId,
    at: row.createdAt.toISOString(),
  }));
  return { entries, ...pageOf(query, await db.$count(hostLog)) };
}
