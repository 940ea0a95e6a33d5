import { and, desc, eq, gt, inArray, type SQL } from "drizzle-orm";
import type { Session } from "../../contract/endpoints/sessions.ts";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { notFound } from "../../platform/errors.ts";
import type { Caller, Routes } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { sessions } from "../tables.ts";
import { createApiKey, isApiKeyOf, listApiKeys } from "./api-keys.ts";
import { startSession } from "./sessions.ts";

/**
 * Leaves out chat sessions, which last minutes and are recreated by the bot, and API keys, which have their own list.
 */
export async function listSessions(db: Db, { userId, sessionId }: Caller): Promise<Session[]> {
  const rows = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.userId, userId), gt(sessions.expiresAt, dbNow), inArray(sessions.kind, ["web", "embed"])))
    .orderBy(desc(sessions.lastUsedAt));
  return rows.map(({ id, kind, label, createdAt, lastUsedAt }) => ({
    id,
    kind,
    label,
    isCurrent: id === sessionId,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastUsedAt.toISOString(),
  }));
}

async function revokeSession(db: Db, id: string, among: SQL | undefined, whenMissing: string): Promise<undefined> {
  const [ended] = await db
    .delete(sessions)
    .where(and(eq(sessions.id, id), among))
    .returning({ userId: sessions.userId });
  if (!ended) throw notFound(whenMissing);
  await hint(db, [ended.userId]);
}

export const sessionRoutes = {
  "POST /users/me/site-sessions": async ({ deps, caller, body }) => ({
    token: await startSession(deps.db, caller.userId, "embed", body.site),
  }),
  "GET /users/me/sessions": async ({ deps, caller }) => ({ sessions: await listSessions(deps.db, caller) }),
  "DELETE /users/me/sessions/{id}": ({ deps, caller, params }) =>
    revokeSession(
      deps.db,
      params.id,
      eq(sessions.userId, caller.userId),
      "You have no such session. It may have ended already.",
    ),
  "POST /users/me/api-keys": ({ deps, caller, body }) => createApiKey(deps.db, caller, body.name),
  "GET /users/me/api-keys": async ({ deps, caller }) => ({ keys: await listApiKeys(deps.db, caller.userId) }),
  "DELETE /users/me/api-keys/{id}": ({ deps, caller, params }) =>
    revokeSession(
      deps.db,
      params.id,
      isApiKeyOf(caller.userId),
      "You have no such key. It may have been revoked already.",
    ),
} satisfies Partial<Routes>;
