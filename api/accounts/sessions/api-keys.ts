import { and, desc, eq, gt, type SQL } from "drizzle-orm";
import type { Answer } from "../../contract/endpoints.ts";
import { limits } from "../../contract/limits.ts";
import type { ApiKey } from "../../contract/schemas/accounts.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import { conflict } from "../../platform/errors.ts";
import type { Caller } from "../../platform/http/call.ts";
import { digest } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import { lockPerson } from "../people.ts";
import { sessions } from "../tables.ts";
import { requireLiveSession, startSession } from "./sessions.ts";

/** A use is recorded only if the previous one is a minute old, so a new key starts far in the past. */
const NEVER_USED = new Date(0);

export const toApiKey = ({ id, label, createdAt, lastUsedAt, expiresAt }: typeof sessions.$inferSelect): ApiKey => ({
  id,
  name: label,
  createdAt: createdAt.toISOString(),
  lastUsedAt: lastUsedAt > NEVER_USED ? lastUsedAt.toISOString() : null,
  expiresAt: expiresAt.toISOString(),
});

export const isApiKeyOf = (userId: string): SQL | undefined =>
  and(eq(sessions.userId, userId), eq(sessions.kind, "apiKey"), gt(sessions.expiresAt, dbNow));

export async function listApiKeys(db: Db, userId: string): Promise<ApiKey[]> {
  return (await db.select().from(sessions).where(isApiKeyOf(userId)).orderBy(desc(sessions.createdAt))).map(toApiKey);
}

export function createApiKey(db: Db, caller: Caller, name: string): Promise<Answer<"POST /users/me/api-keys">> {
  return db.transaction(async (tx) => {
    await lockPerson(tx, caller.userId);
    // Without this check, a request that waited through a password change could still create a key.
    await requireLiveSession(tx, caller);
    const keys = await listApiKeys(tx, caller.userId);
    if (keys.some((key) => key.name.toLowerCase() === name.toLowerCase())) {
      throw conflict("key_name_taken", "You already have a key with that name.", "name");
    }
    if (keys.length >= limits.apiKeys) {
      throw conflict("too_many_keys", `You can have at most ${limits.apiKeys} API keys. Revoke one first.`);
    }
    const token = await startSession(tx, caller.userId, "apiKey", name);
    const rows = await tx
      .update(sessions)
      .set({ lastUsedAt: NEVER_USED })
      .where(eq(sessions.tokenHash, digest(token)))
      .returning();
    await hint(tx, [caller.userId]);
    return { key: toApiKey(onlyRow(rows)), token };
  });
}
