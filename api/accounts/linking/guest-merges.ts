import { and, eq, inArray, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { User } from "../../contract/schemas/accounts.ts";
import type { Db } from "../../platform/database/database.ts";
import { hint } from "../../platform/live/hints.ts";
import { signInMethodsOf } from "../identities.ts";
import { guestMerges, sessions, signInLinks, type UserRow, users } from "../tables.ts";

/*
 * Signing in over a guest's session offers that guest to the account. The offer is a row of `guest_merges`, which
 * `personal-data/linking/guests.ts` confirms or declines. A confirmed row stays while the two share an unfinished bet.
 */

export const mergeOf = (guestId: string, userId: string): SQL | undefined =>
  and(eq(guestMerges.guestId, guestId), eq(guestMerges.userId, userId));

/** A guest's other browsers learn of a merge only once it is confirmed. */
export const mergesSeenBy = (userId: string): SQL | undefined =>
  or(eq(guestMerges.userId, userId), and(eq(guestMerges.guestId, userId), guestMerges.confirmed));

/** A subquery of the guests that wait to be merged into this account. */
export const waitingGuestsOf = (userId: string | SQLWrapper): SQL =>
  sql`select w.guest_id from guest_merges w where w.user_id = ${userId} and w.confirmed`;

/** Merging anyone else would throw away their sign-in method, or undo a suspension. */
export const isMergeableGuest = async (db: Db, person: UserRow): Promise<boolean> =>
  !person.deletedAt && !person.suspendedAt && (await signInMethodsOf(db, person)).isGuest;

export async function pendingMergeOf(db: Db, userId: string): Promise<User["pendingMerge"]> {
  const merges = await db.select().from(guestMerges).where(mergesSeenBy(userId));
  if (merges.some(({ confirmed }) => !confirmed)) return "unconfirmed";
  if (merges.some(({ guestId }) => guestId === userId)) return "as_guest";
  return merges.length > 0 ? "as_account" : null;
}

export async function offerGuest(db: Db, guestId: string, userId: string): Promise<void> {
  if (guestId === userId) return;
  await db.transaction(async (tx) => {
    // The lock waits for a merge or a deletion that is under way, after which there is nobody to offer.
    const [guest] = await tx.select().from(users).where(eq(users.id, guestId)).for("key share");
    if (!guest || !(await isMergeableGuest(tx, guest))) return;
    // Of two guests, the one signed in to last is kept.
    await dropMerges(tx, mergeOf(userId, guestId));
    await tx.insert(guestMerges).values({ guestId, userId }).onConflictDoNothing();
  });
}

/** Deletes these merges, and gives each account back the sessions that it had switched to its guest. */
export async function dropMerges(tx: Db, which: SQL | undefined): Promise<void> {
  for (const { guestId, userId, confirmed } of await tx.delete(guestMerges).where(which).returning()) {
    const isSwitched = and(eq(sessions.userId, guestId), sessions.switched);
    if (confirmed) await tx.update(sessions).set({ userId, switched: false }).where(isSwitched);
    await hint(tx, [guestId, userId]);
  }
}

/** For an account that changes hands or is erased: no earlier merge, in either direction, or link may lead into it. */
export async function cancelMergesAndLinks(tx: Db, userId: string): Promise<void> {
  await dropMerges(tx, or(eq(guestMerges.userId, userId), eq(guestMerges.guestId, userId)));
  await tx.delete(signInLinks).where(eq(signInLinks.userId, userId));
}

/** Call it when a guest gains a sign-in method of their own, and so stays a separate account. */
export const cancelMergesOfGuest = (tx: Db, guestId: string): Promise<void> =>
  dropMerges(tx, eq(guestMerges.guestId, guestId));

/** When `from` is merged away, the guests that were coming to it come to `into` instead. */
export async function passOnGuests(tx: Db, from: string, into: string): Promise<void> {
  const alreadyThere = tx.select({ id: guestMerges.guestId }).from(guestMerges).where(eq(guestMerges.userId, into));
  const isComing = eq(guestMerges.userId, from);
  await dropMerges(tx, and(isComing, or(eq(guestMerges.guestId, into), inArray(guestMerges.guestId, alreadyThere))));
  await tx.update(guestMerges).set({ userId: into }).where(isComing);
}
