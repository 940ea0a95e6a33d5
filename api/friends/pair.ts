import { sql } from "drizzle-orm";
import { readUndeletedPerson } from "../accounts/people.ts";
import { type Db, onlyRow, rowsOf } from "../platform/database/database.ts";
import { invalid, notFound } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { hint } from "../platform/live/hints.ts";
import { areFriends, hasAsked, hasBlocked } from "./relations.ts";

interface Relation {
  friends: boolean;
  blocking: boolean;
  blocked: boolean;
  askedMe: boolean;
}

/** The caller and another person, locked so that only this transaction can change their relation. */
export interface Pair extends Relation {
  tx: Db;
  me: string;
  other: string;
  isOtherSuspended: boolean;
  notify(kind: "friend_request" | "friend_added"): Promise<void>;
}

/** An `Action`, or the same for someone who is signing up and has no session yet. */
export type Actor = Pick<Action, "deps"> & { caller: { userId: string } };

export function changePair<Result>(
  { deps, caller: { userId: me } }: Actor,
  other: string,
  change: (pair: Pair) => Promise<Result>,
): Promise<Result> {
  if (other === me) throw invalid("userId", "That is you. Choose someone else.");
  return deps.db.transaction(async (tx) => {
    const { suspendedAt } = await readUndeletedPerson(tx, other);
    await tx.execute(sql`select lock_pair(${me}, ${other})`);
    const relation = await rowsOf<Relation>(
      tx,
      sql`select ${areFriends(me, other)} as friends, ${hasBlocked(me, other)} as blocking,
        ${hasBlocked(other, me)} as blocked, ${hasAsked(other, me)} as "askedMe"`,
    );
    const pair: Pair = {
      ...onlyRow(relation),
      tx,
      me,
      other,
      isOtherSuspended: suspendedAt !== null,
      notify: (kind) => deps.notify(tx, { kind, to: [other], actorId: me }),
    };
    const result = await change(pair);
    await hint(tx, pair.blocked || pair.blocking ? [me] : [me, other]);
    return result;
  });
}

/** A suspended person can be removed or blocked, but not asked or befriended. */
export function requireAvailable({ isOtherSuspended }: Pair): void {
  if (isOtherSuspended) throw notFound("This person's account is not available.");
}

/** Marks the notification of a friend request read, once its recipient has answered it. */
export async function markRequestRead(tx: Db, fromId: string, toId: string): Promise<void> {
  await tx.execute(sql`update notifications set read = true
    where user_id = ${toId} and actor_id = ${fromId} and kind = 'friend_request' and not read`);
}

/** False if they already were friends, or if either has blocked the other: see `befriend` in `drizzle/functions.sql`. */
export async function makeFriends(tx: Db, one: string, other: string): Promise<boolean> {
  const { made } = onlyRow(await rowsOf<{ made: boolean }>(tx, sql`select befriend(${one}, ${other}) as made`));
  if (!made) return false;
  await markRequestRead(tx, one, other);
  await markRequestRead(tx, other, one);
  return true;
}

export async function befriend(pair: Pair): Promise<void> {
  requireAvailable(pair);
  if (await makeFriends(pair.tx, pair.me, pair.other)) await pair.notify("friend_added");
}
