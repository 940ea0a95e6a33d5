import { eq } from "drizzle-orm";
import type { Routes } from "../../platform/http/call.ts";
import { sessions } from "../tables.ts";
import { createApiKey, isApiKeyOf, listApiKeys } from "./api-keys.ts";
import { listSessions, revokeSession, startSiteSession } from "./sessions.ts";

export const sessionRoutes = {
  "POST /users/me/site-sessions": async ({ deps, caller, body }) => ({
    token: await startSiteSession(deps.db, caller, body.site, body.endsLogin),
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
