import { and, eq, ne, not, type SQL } from "drizzle-orm";
import { isActiveUser, toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { Person } from "../../contract/schemas/accounts.ts";
import { makeFriends } from "../../friends/pair.ts";
import { areFriends } from "../../friends/relations.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { betInvitations } from "./tables.ts";

const openInvitations = (betId: string, userId: string): SQL | undefined =>
  and(eq(betInvitations.betId, betId), eq(betInvitations.inviteeId, userId), eq(betInvitations.open, true));

/**
 * The person whom the user may befriend by joining: the first inviter who is not a friend yet. Taking the first means
 * that a later invitation cannot change who it is while the confirmation is on screen.
 */
export async function findInviter(db: Db, betId: string, userId: string): Promise<Person | null> {
  const [inviter] = await db
    .select({ id: users.id, name: users.name })
    .from(betInvitations)
    .innerJoin(users, eq(users.id, betInvitations.inviterId))
    .where(and(openInvitations(betId, userId), isActiveUser, not(areFriends(userId, users.id))))
    .orderBy(betInvitations.createdAt, users.id)
    .limit(1);
  return inviter ? toPerson(inviter) : null;
}

export async function befriendInviter(tx: Db, deps: Deps, betId: string, userId: string): Promise<void> {
  const inviter = await findInviter(tx, betId, userId);
  if (!inviter || !(await makeFriends(tx, userId, inviter.id))) return;
  // Left open, the other invitations would let a repeat of the same join befriend the next inviter.
  await tx
    .update(betInvitations)
    .set({ open: false })
    .where(and(openInvitations(betId, userId), ne(betInvitations.inviterId, inviter.id)));
  await deps.notify(tx, { kind: "friend_added", to: [inviter.id], actorId: userId });
  await deps.notify(tx, { kind: "friend_added", to: [userId], actorId: inviter.id });
}
