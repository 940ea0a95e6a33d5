import { and, desc, eq, gt, inArray, isNotNull, isNull, ne, type SQL, sql } from "drizzle-orm";
import type { Session } from "../../contract/endpoints/sessions.ts";
import type { SessionKind } from "../../contract/vocabulary.ts";
import { readInBatches, wantedKey, wantedRows } from "../../platform/database/batch.ts";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { notFound, Refusal } from "../../platform/errors.ts";
import type { Caller } from "../../platform/http/call.ts";
import { digest, newId, newToken } from "../../platform/ids.ts";
import { hint } from "../../platform/live/hints.ts";
import type { Identity } from "../identities.ts";
import { dropMerges, waitingGuestsOf } from "../linking/guest-merges.ts";
import { accountSuspended } from "../suspension.ts";
import { chatSignInLinks, emailLinks, guestMerges, linkCodes, sessions, signInLinks, users } from "../tables.ts";
import { isWorthRecording, lifetimes, recordUse, useColumns } from "./renewal.ts";

const expiryFromNow = (kind: SessionKind): SQL => sql`${dbNow} + make_interval(secs => ${lifetimes[kind].seconds})`;

/** Records that the user is active. Returns false if they are suspended. */
async function markActive(db: Db, userId: string): Promise<boolean> {
  const unlessSuspended = and(eq(users.id, userId), isNull(users.suspendedAt));
  return (
    (await db.update(users).set({ lastActiveAt: dbNow }).where(unlessSuspended).returning({ id: users.id })).length > 0
  );
}

/** Every sign-in method calls this. Returns the token, which is stored only as a hash. */
export async function startSession(
  db: Db,
  userId: string,
  kind: SessionKind,
  label: string,
  { hosted = false, loginId }: { hosted?: boolean; loginId?: string } = {},
): Promise<string> {
  const token = newToken("plk");
  await db.insert(sessions).values({
    id: newId("ses"),
    tokenHash: digest(token),
    userId,
    kind,
    label,
    hosted,
    loginId,
    lastUsedAt: dbNow,
    expiresAt: expiryFromNow(kind),
  });
  // This check follows the insert, so a concurrent suspension either deletes this session or is seen here.
  if (await markActive(db, userId)) return token;
  await db.delete(sessions).where(eq(sessions.tokenHash, digest(token)));
  throw accountSuspended();
}

/** A browser that signs in again keeps getting notifications, now for whoever signed in. */
export async function passOnPushSubscriptions(db: Db, oldToken: string, token: string): Promise<void> {
  await db.execute(sql`update push_subscriptions set session_id = started.id from sessions replaced, sessions started
    where session_id = replaced.id and replaced.token_hash = ${digest(oldToken)} and started.token_hash = ${digest(token)}`);
}

const liveSession = readInBatches((db) =>
  db
    .select({
      key: wantedKey,
      sessionId: sql<string>`id`,
      userId: sql<string>`user_id`,
      kind: sql<SessionKind>`kind`,
      ...useColumns,
    })
    .from(wantedRows(sessions, sessions.tokenHash))
    .where(sql`expires_at > ${dbNow}`)
    .prepare("live_sessions"),
);

export async function resumeSession(db: Db, token: string): Promise<{ caller: Caller; renewed: boolean } | null> {
  const session = await liveSession(db, digest(token));
  if (!session) return null;
  const { sessionId, userId, kind } = session;
  const renewed = isWorthRecording(session);
  if (renewed) await recordUse(db, session);
  return { caller: { sessionId, userId, kind }, renewed };
}

/** A session that is switched to a guest is left out, because that guest already has an account to go to. */
export async function ownerOfWebSession(db: Db, token: string): Promise<string | undefined> {
  const isLive = and(eq(sessions.tokenHash, digest(token)), gt(sessions.expiresAt, dbNow));
  const [session] = await db.select().from(sessions).where(isLive);
  return session?.kind === "web" && !session.switched ? session.userId : undefined;
}

/**
 * `endsLogin` says that the caller logged in only to allow this site. That stays true of the login when it allows the
 * site again, or another one.
 */
export async function startSiteSession(db: Db, caller: Caller, site: string, endsLogin = false): Promise<string> {
  const { userId, sessionId } = caller;
  const isForWidgets =
    endsLogin || (await db.$count(sessions, and(eq(sessions.userId, userId), eq(sessions.loginId, sessionId)))) > 0;
  return startSession(db, userId, "embed", site, { loginId: isForWidgets ? sessionId : undefined });
}

/** A login that was made for a popup and the sites that it allowed are one browser's, and end together. */
export async function endSession(db: Db, { userId, sessionId }: Caller): Promise<{ wasHosted: boolean }> {
  const login = sql<string>`coalesce(${sessions.loginId}, ${sessions.id})`;
  const callersLogin = db.select({ login }).from(sessions).where(eq(sessions.id, sessionId));
  const ended = await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), inArray(login, callersLogin)))
    .returning({ hosted: sessions.hosted });
  if (ended.length > 1) await hint(db, [userId]);
  return { wasHosted: ended.some(({ hosted }) => hosted) };
}

/**
 * Also deletes API keys, sign-in links, link codes, a pending address and offers of this guest, since an intruder may
 * have made some.
 */
export async function endAllSessions(db: Db, userId: string, { except = "" } = {}): Promise<void> {
  await db
    .update(users)
    .set({ pendingEmail: null })
    .where(and(eq(users.id, userId), isNotNull(users.pendingEmail)));
  await db.delete(emailLinks).where(and(eq(emailLinks.userId, userId), eq(emailLinks.purpose, "sign_in")));
  const isTheirs = sql`${sessions.id} in (select id from sessions where user_id = ${userId}
    union all select id from sessions where switched and user_id in (${waitingGuestsOf(userId)}))`;
  const ended = await db
    .delete(sessions)
    .where(and(isTheirs, ne(sessions.id, except)))
    .returning({ userId: sessions.userId });
  for (const table of [chatSignInLinks, signInLinks, linkCodes]) await db.delete(table).where(eq(table.userId, userId));
  await dropMerges(db, and(eq(guestMerges.guestId, userId), eq(guestMerges.confirmed, false)));
  await hint(db, [...new Set([userId, ...ended.map((session) => session.userId)])]);
}

/** Call this after taking a lock, since the session may have ended while the request waited. */
export async function requireLiveSession(db: Db, { sessionId }: Caller): Promise<{ label: string }> {
  const [session] = await db.select({ label: sessions.label }).from(sessions).where(eq(sessions.id, sessionId));
  if (!session) throw new Refusal(401, "unauthenticated", "This session has just ended. Please try again.");
  return session;
}

/** Returns the chat identity of a chat session, which is stored as the session's label. */
export async function identityOfSession(db: Db, caller: Caller): Promise<Identity> {
  const [provider = "", subject = ""] = (await requireLiveSession(db, caller)).label.split(" ");
  return { provider, subject };
}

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

export async function revokeSession(
  db: Db,
  id: string,
  among: SQL | undefined,
  whenMissing: string,
): Promise<undefined> {
  const [ended] = await db
    .delete(sessions)
    .where(and(eq(sessions.id, id), among))
    .returning({ userId: sessions.userId });
  if (!ended) throw notFound(whenMissing);
  await hint(db, [ended.userId]);
}
