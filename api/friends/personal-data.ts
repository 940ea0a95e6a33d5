import { type SQL, sql } from "drizzle-orm";
import { afterMerge, type Merge } from "../accounts/personal-data.ts";
import { type Db, rowsOf } from "../platform/database/database.ts";
import { hint } from "../platform/live/hints.ts";

/**
 * Locks the pair of `into` and each person with a friendship, request or block involving `from`, and returns their ids.
 */
async function lockRelations(tx: Db, { from, into }: Merge): Promise<string[]> {
  const rows = await rowsOf<{ id: string }>(
    tx,
    sql`select id, lock_pair(${into}, id) from (
      select friend_id as id from friendships where user_id = ${from}
      union select to_id from friend_requests where from_id = ${from}
      union select from_id from friend_requests where to_id = ${from}
      union select blocked_id from blocks where blocker_id = ${from}
      union select blocker_id from blocks where blocked_id = ${from}
      order by 1) others`,
  );
  return rows.map(({ id }) => id);
}

/** Moves friendships, blocks and requests to `into`. Those between the two merged accounts are dropped. */
async function movePairs(tx: Db, merge: Merge): Promise<void> {
  const moved = (table: string, one: string, other: string, rest: string): SQL => sql`
    with gone as (delete from ${sql.raw(table)} where ${merge.from} in (${sql.raw(`${one}, ${other}`)}) returning *)
    insert into ${sql.raw(`${table} (${one}, ${other}, ${rest})`)}
    select ${afterMerge(merge, one)}, ${afterMerge(merge, other)}, ${sql.raw(rest)} from gone
    where ${merge.into} not in (${sql.raw(`${one}, ${other}`)})`;
  await tx.execute(sql`${moved("friendships", "user_id", "friend_id", "created_at")} on conflict do nothing`);
  await tx.execute(sql`${moved("blocks", "blocker_id", "blocked_id", "created_at")} on conflict do nothing`);
  await tx.execute(sql`${moved("friend_requests", "from_id", "to_id", "open, sent_at, told_at")}
    on conflict (from_id, to_id) do update set open = friend_requests.open or excluded.open,
      sent_at = greatest(friend_requests.sent_at, excluded.sent_at),
      told_at = greatest(friend_requests.told_at, excluded.told_at)`);
}

/** If the two accounts related differently to someone, a block beats a friendship, which beats a request. */
async function reconcile(tx: Db, userId: string): Promise<void> {
  await tx.execute(sql`
    delete from friendships f using blocks b where ${userId} in (b.blocker_id, b.blocked_id)
      and (f.user_id, f.friend_id) in ((b.blocker_id, b.blocked_id), (b.blocked_id, b.blocker_id))`);
  // A request to the blocker stays open and hidden, because closing it would reveal the block.
  await tx.execute(sql`
    update friend_requests r set open = false where open and ${userId} in (from_id, to_id) and (
      exists (select from friendships where user_id = r.from_id and friend_id = r.to_id)
      or exists (select from blocks where blocker_id = r.from_id and blocked_id = r.to_id))`);
  await tx.execute(sql`
    select befriend(sent.from_id, sent.to_id) from friend_requests sent
    join friend_requests received on received.from_id = sent.to_id and received.to_id = sent.from_id
    where sent.from_id = ${userId} and sent.open and received.open`);
}

export async function mergeFriends(tx: Db, merge: Merge): Promise<void> {
  const others = await lockRelations(tx, merge);
  await movePairs(tx, merge);
  await reconcile(tx, merge.into);
  await tx.execute(sql`
    update invitation_links set inviter_id = ${afterMerge(merge, "inviter_id")}, used_by = ${afterMerge(merge, "used_by")}
    where ${merge.from} in (inviter_id, used_by)`);
  await hint(tx, others);
}

/** Also deletes invitation links that the user accepted, which would otherwise become usable again. */
export async function eraseRelationsOf(tx: Db, userId: string): Promise<void> {
  const others = await rowsOf<{ id: string }>(
    tx,
    sql`with friends as (delete from friendships where user_id = ${userId} returning friend_id as id),
        mirrored as (delete from friendships where user_id in (select id from friends) and friend_id = ${userId}),
        requests as (delete from friend_requests where from_id = ${userId} or to_id = ${userId} returning from_id, to_id),
        blocked as (delete from blocks where blocker_id = ${userId} or blocked_id = ${userId} returning blocker_id),
        links as (delete from invitation_links where inviter_id = ${userId} or used_by = ${userId})
      select id from friends union select from_id from requests union select to_id from requests
      union select blocker_id from blocked`,
  );
  await hint(tx, others);
}
