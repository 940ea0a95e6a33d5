import { and, desc, eq, gt, isNull, ne, sql } from "drizzle-orm";
import { isActiveUser, toPerson } from "../../accounts/people.ts";
import type { PageQuery } from "../../contract/schemas/fields.ts";
import type { FriendActivity, SuggestedBets } from "../../contract/schemas/invitations.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow, rowsOf } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { canJoin, canList } from "../access.ts";
import { betFacts, viewerFacts } from "../queries/facts.ts";
import { toListItem } from "../queries/present.ts";
import { bets } from "../tables.ts";

/** Friends' bets, groups' bets and invitations. One whose invitation was dismissed does not come back as another. */
export async function listSuggested(db: Db, userId: string, query: PageQuery): Promise<SuggestedBets> {
  const wanted = and(
    sql`${bets.id} in (
      select b.id from friendships f join bets b on b.creator_id = f.friend_id
        where f.user_id = ${userId} and b.status = 'active'
      union select b.id from group_members m join bets b on b.group_id = m.group_id
        where m.user_id = ${userId} and not m.muted and b.status = 'active'
      except select bet_id from bet_invitations where invitee_id = ${userId}
      union select bet_id from bet_invitations where invitee_id = ${userId} and open)`,
    canList(userId),
    canJoin(userId),
    eq(bets.status, "active"),
    gt(bets.deadline, dbNow),
    ne(bets.creatorId, userId),
    // A challenge that names its opponent is already among their own bets.
    isNull(bets.opponentId),
    sql`not exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${userId})`,
  );
  // `bets.id` is written out, because drizzle leaves the table out of a column that is selected from one table.
  const inviter = sql<{ id: string; name: string } | null>`(select json_build_object('id', u.id, 'name', u.name)
    from bet_invitations i join users u on u.id = i.inviter_id and u.suspended_at is null
    where i.bet_id = bets.id and i.invitee_id = ${userId} and i.open order by i.created_at limit 1)`;
  const [rows, total] = await Promise.all([
    db
      .select({ ...betFacts, ...viewerFacts(userId), inviter })
      .from(bets)
      .where(wanted)
      .orderBy(sql`${inviter} is null`, desc(bets.createdAt), bets.id)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(bets, wanted),
  ]);
  return {
    bets: rows.map((row) => ({ ...toListItem(row, userId, null), invitedBy: row.inviter && toPerson(row.inviter) })),
    ...pageOf(query, total),
  };
}

const weekAgo = sql`${dbNow} - interval '7 days'`;

export async function readFriendActivity(db: Db, userId: string): Promise<FriendActivity> {
  const counts = sql`
    with friends as (select friend_id from friendships join users on users.id = friend_id
      where user_id = ${userId} and ${isActiveUser})
    select
      (select count(*)::int from friends join bets on bets.creator_id = friend_id
        where bets.created_at > ${weekAgo} and ${canList(userId)}) as bets,
      (select count(*)::int from friends join participants on user_id = friend_id join bets on bets.id = bet_id
        where joined_at > ${weekAgo} and ${canList(userId)}) as joins`;
  return onlyRow(await rowsOf<FriendActivity>(db, counts));
}
