import { and, eq, gt, sql } from "drizzle-orm";
import type { Context } from "hono";
import { limits } from "../../contract/limits.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Caller } from "../../platform/http/call.ts";
import { digest, newToken } from "../../platform/ids.ts";
import { lockPerson } from "../people.ts";
import { requireLiveSession } from "../sessions/sessions.ts";
import { signIn } from "../sessions/sign-in.ts";
import { type LinkPurpose, signInLinks, type UserRow, users } from "../tables.ts";

export const linkMinutes: Record<LinkPurpose, number> = { device: limits.deviceLinkMinutes, host: 24 * 60 };

export const linkExpired = (): Refusal =>
  new Refusal(410, "link_expired", "This link has expired or was already used. Ask for a new one.");

/**
 * Makes a single-use link, in place of the user's earlier one for that purpose. The token is in the URL's fragment, so
 * a link preview or a scanner that fetches the page never sends it.
 */
export async function createSignInLink(
  { db, settings }: Deps,
  userId: string,
  purpose: LinkPurpose,
): Promise<{ url: string; expiresAt: string }> {
  const token = newToken("lnk");
  const fresh = { tokenHash: digest(token), expiresAt: sql`${dbNow} + make_interval(mins => ${linkMinutes[purpose]})` };
  const rows = await db
    .insert(signInLinks)
    .values({ userId, purpose, ...fresh })
    .onConflictDoUpdate({ target: [signInLinks.userId, signInLinks.purpose], set: fresh })
    .returning();
  return { url: `${settings.publicUrl}/sign-in#${token}`, expiresAt: onlyRow(rows).expiresAt.toISOString() };
}

/** Locks the user, so that a session which is being ended cannot leave a link behind. */
export const createDeviceLink = (deps: Deps, caller: Caller): ReturnType<typeof createSignInLink> =>
  deps.db.transaction(async (tx) => {
    await lockPerson(tx, caller.userId);
    await requireLiveSession(tx, caller);
    return createSignInLink({ ...deps, db: tx }, caller.userId, "device");
  });

export async function ownerOfSignInLink(db: Db, token: string): Promise<UserRow | undefined> {
  const [link] = await db
    .select({ owner: users })
    .from(signInLinks)
    .innerJoin(users, eq(users.id, signInLinks.userId))
    .where(and(eq(signInLinks.tokenHash, digest(token)), gt(signInLinks.expiresAt, dbNow)));
  return link?.owner;
}

export async function spendSignInLink(deps: Deps, http: Context, token: string): ReturnType<typeof signIn> {
  const owner = await ownerOfSignInLink(deps.db, token);
  if (!owner) throw linkExpired();
  return deps.db.transaction(async (tx) => {
    await lockPerson(tx, owner.id);
    const spent = await tx
      .delete(signInLinks)
      .where(eq(signInLinks.tokenHash, digest(token)))
      .returning();
    if (spent.length === 0) throw linkExpired();
    return signIn({ ...deps, db: tx }, http, owner.id);
  });
}
