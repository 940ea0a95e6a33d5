import { type SQL, sql } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import type { Person } from "../../contract/schemas/accounts.ts";
import type { OwnData } from "../../contract/schemas/personal-data.ts";
import { hasBlocked } from "../../friends/relations.ts";
import { type Db, rowsOf } from "../../platform/database/database.ts";

type Relations = Pick<
  OwnData,
  "friends" | "blocked" | Extract<keyof OwnData, `requests${string}` | `invitation${string}`>
>;

/** `query` yields the `other` person's id and a time `at`, and may yield more. */
async function withPeople<More = unknown>(db: Db, query: SQL): Promise<({ person: Person; at: string } & More)[]> {
  const rows = await rowsOf<{ other: string; name: string; at: string }>(
    db,
    sql`select found.*, name from (${query}) found join users on users.id = other order by at, other`,
  );
  return rows.map(({ other, name, at, ...more }) => ({
    person: toPerson({ id: other, name }),
    at: new Date(at).toISOString(),
    ...(more as More),
  }));
}

/** Leaves out who has blocked the user and who declined or dismissed what they sent, which is other people's data. */
export async function exportRelations(db: Db, me: string): Promise<Relations> {
  const linksMade = await rowsOf<{ at: string; used: boolean }>(
    db,
    sql`select created_at as at, used_by is not null as used from invitation_links where inviter_id = ${me} order by at`,
  );
  return {
    friends: await withPeople(
      db,
      sql`select friend_id as other, created_at as at from friendships where user_id = ${me}`,
    ),
    requestsSent: await withPeople(
      db,
      sql`select to_id as other, sent_at as at from friend_requests where from_id = ${me}`,
    ),
    requestsReceived: await withPeople(
      db,
      sql`select from_id as other, sent_at as at from friend_requests
        where to_id = ${me} and told_at is not null and not ${hasBlocked(me, sql`from_id`)}`,
    ),
    blocked: await withPeople(
      db,
      sql`select blocked_id as other, created_at as at from blocks where blocker_id = ${me}`,
    ),
    invitationsSent: await withPeople<{ betId: string }>(
      db,
      sql`select invitee_id as other, created_at as at, bet_id as "betId" from bet_invitations where inviter_id = ${me}`,
    ),
    invitationsReceived: await withPeople<{ betId: string }>(
      db,
      sql`select inviter_id as other, created_at as at, bet_id as "betId" from bet_invitations where invitee_id = ${me}`,
    ),
    invitationLinksMade: linksMade.map(({ at, used }) => ({ at: new Date(at).toISOString(), used })),
    invitationLinksUsed: await withPeople(
      db,
      sql`select inviter_id as other, created_at as at from invitation_links where used_by = ${me}`,
    ),
  };
}
