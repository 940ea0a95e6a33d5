import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { toPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import type { NamedPerson } from "../contract/schemas/friends.ts";
import { friendRequests } from "./tables.ts";

/** A person's id, or the column that holds it. */
type Someone = string | SQLWrapper;

export const areFriends = (one: Someone, other: Someone): SQL<boolean> =>
  sql`exists (select from friendships f where f.user_id = ${one} and f.friend_id = ${other})`;

export const hasBlocked = (blocker: Someone, blocked: Someone): SQL<boolean> =>
  sql`exists (select from blocks k where k.blocker_id = ${blocker} and k.blocked_id = ${blocked})`;

export const eitherBlocked = (one: Someone, other: Someone): SQL<boolean> =>
  sql`(${hasBlocked(one, other)} or ${hasBlocked(other, one)})`;

export const hasAsked = (from: Someone, to: Someone): SQL<boolean> =>
  sql`exists (select from friend_requests r where r.from_id = ${from} and r.to_id = ${to} and r.open)`;

export const requestFrom = (fromId: string, toId: string): SQL | undefined =>
  and(eq(friendRequests.fromId, fromId), eq(friendRequests.toId, toId));

/** The only columns that a user may see of someone they find. */
export const namedColumns = { id: users.id, name: users.name, username: users.username };

export const toNamed = <Row extends Omit<NamedPerson, "avatar">>(row: Row): Row & NamedPerson => ({
  ...row,
  ...toPerson(row),
});
