import { and, eq, sql } from "drizzle-orm";
import { signInMethodsOf } from "../accounts/identities.ts";
import { lockPerson } from "../accounts/people.ts";
import { signInLinks, users } from "../accounts/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict, Refusal } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { hint } from "../platform/live/hints.ts";
import { isClaimToken } from "./claim-link.ts";
import { logAction } from "./log.ts";

export async function requireHost({ deps, caller }: Action): Promise<void> {
  if ((await deps.db.$count(users, and(eq(users.id, caller.userId), eq(users.isHost, true)))) > 0) return;
  throw new Refusal(403, "not_host", "Only this Potluck's host can do that.");
}

/** Held until the commit, so that of two people who press one claim link only the first becomes the host. */
const lockHosts = (tx: Db): Promise<unknown> =>
  tx.execute(sql`select pg_advisory_xact_lock(hashtext('potluck hosts'))`);

/**
 * Returns false if they were a host already. A guest cannot be one, because a guest's account can be signed in to from
 * chat, and merged into whichever account signs in next on its browser.
 */
async function grantRole(tx: Db, userId: string): Promise<boolean> {
  const person = await lockPerson(tx, userId);
  if (person.suspendedAt) throw conflict("person_suspended", "A suspended account cannot be a host.");
  if ((await signInMethodsOf(tx, person)).isGuest) {
    throw conflict("guest_account", "A guest cannot be a host. Keep the account first, with an email and a password.");
  }
  if (person.isHost) return false;
  await tx.update(users).set({ isHost: true }).where(eq(users.id, userId));
  // Whoever holds one of these was given a player's account, and not a host's.
  await tx.delete(signInLinks).where(eq(signInLinks.userId, userId));
  await hint(tx, [userId]);
  return true;
}

export const claimSite = ({ deps, caller: { userId } }: Action, token: string): Promise<void> =>
  deps.db.transaction(async (tx) => {
    await lockHosts(tx);
    if (!(await isClaimToken({ ...deps, db: tx }, token))) {
      throw new Refusal(410, "link_expired", "This link was already used, or is not this Potluck's.");
    }
    await grantRole(tx, userId);
    await logAction(tx, userId, "claimed");
  });

/** For the command line. Returns false if they were a host already. */
export const addHost = (db: Db, personId: string): Promise<boolean> =>
  db.transaction(async (tx) => {
    await lockHosts(tx);
    const isNew = await grantRole(tx, personId);
    if (isNew) await logAction(tx, null, "host_added", { personId });
    return isNew;
  });

/** Returns false if they were no host. `role_lapsed` is for an account that may have changed hands. */
export const removeHost = (db: Db, personId: string, cause: "host_removed" | "role_lapsed"): Promise<boolean> =>
  db.transaction(async (tx) => {
    const isTheHost = and(eq(users.id, personId), eq(users.isHost, true));
    const removed = await tx.update(users).set({ isHost: false }).where(isTheHost).returning({ id: users.id });
    if (removed.length === 0) return false;
    await logAction(tx, null, cause, { personId });
    await hint(tx, [personId]);
    return true;
  });
