import { and, desc, eq, not, sql } from "drizzle-orm";
import { isActiveUser } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { limits } from "../contract/limits.ts";
import type { FriendRequests, FriendshipStatus } from "../contract/schemas/friends.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict } from "../platform/errors.ts";
import { befriend, markRequestRead, type Pair, requireAvailable } from "./pair.ts";
import { hasBlocked, namedColumns, requestFrom, toNamed } from "./relations.ts";
import { friendRequests } from "./tables.ts";

/** However often someone withdraws and asks again, the other person is notified at most once a week. */
const mayNotifyAgain = sql`coalesce(${friendRequests.toldAt} <= ${dbNow} - interval '7 days', true)`;

/** A request to someone who has blocked the caller looks like any other, and is never shown to them. */
export async function sendRequest(pair: Pair): Promise<FriendshipStatus> {
  const { tx, me, other } = pair;
  if (pair.blocking) throw conflict("person_blocked", "You have blocked this person. Unblock them first.");
  requireAvailable(pair);
  if (pair.friends || pair.askedMe) return acceptRequest(pair);

  const opened = await tx
    .insert(friendRequests)
    .values({ fromId: me, toId: other, open: true, sentAt: dbNow })
    .onConflictDoUpdate({
      target: [friendRequests.fromId, friendRequests.toId],
      set: { open: true, sentAt: dbNow },
      setWhere: not(friendRequests.open),
    })
    .returning({ mayNotify: sql<boolean>`${mayNotifyAgain}` });
  if (opened[0]?.mayNotify && !pair.blocked) {
    await tx.update(friendRequests).set({ toldAt: dbNow }).where(requestFrom(me, other));
    await pair.notify("friend_request");
  }
  return "pending";
}

export async function acceptRequest(pair: Pair): Promise<FriendshipStatus> {
  if (!pair.friends && (!pair.askedMe || pair.blocking)) {
    throw conflict("no_request", "There is no request from this person. They may have withdrawn it.");
  }
  await befriend(pair);
  return "accepted";
}

/** The request may have been accepted since the caller's screen was drawn, and closing it would not undo that. */
function requireNotFriends({ friends }: Pair): void {
  if (friends) throw conflict("already_friends", "You are already friends. You can remove them from your friends.");
}

export async function declineRequest(pair: Pair): Promise<undefined> {
  const { tx, me, other } = pair;
  requireNotFriends(pair);
  await tx.update(friendRequests).set({ open: false }).where(requestFrom(other, me));
  await markRequestRead(tx, other, me);
}

export async function withdrawRequest(pair: Pair): Promise<undefined> {
  requireNotFriends(pair);
  await pair.tx.update(friendRequests).set({ open: false }).where(requestFrom(pair.me, pair.other));
}

export async function listRequests(db: Db, userId: string): Promise<FriendRequests> {
  async function list(mine: "fromId" | "toId", theirs: "fromId" | "toId"): Promise<FriendRequests["sent"]> {
    const rows = await db
      .select({ ...namedColumns, sentAt: friendRequests.sentAt })
      .from(friendRequests)
      .innerJoin(users, and(eq(users.id, friendRequests[theirs]), isActiveUser))
      .where(and(eq(friendRequests[mine], userId), eq(friendRequests.open, true), not(hasBlocked(userId, users.id))))
      .orderBy(desc(friendRequests.sentAt), users.id)
      .limit(limits.pageSize);
    return rows.map((row) => toNamed({ ...row, sentAt: row.sentAt.toISOString() }));
  }
  const [received, sent] = await Promise.all([list("toId", "fromId"), list("fromId", "toId")]);
  return { received, sent };
}
