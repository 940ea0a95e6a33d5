import { sql } from "drizzle-orm";
import type { FriendActivity } from "../../contract/schemas/invitations.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow, rowsOf } from "../../platform/database/database.ts";
import { canList } from "../access.ts";

const weekAgo = sql`${dbNow} - interval '7 days'`;

export async function readFriendActivity(db: Db, userId: string): Promise<FriendActivity> {
  const counts = sql`
    with friends as (select friend_id from friendships where user_id = ${userId})
    select
      (select count(*)::int from friends join bets on bets.creator_id = friend_id
        where bets.created_at > ${weekAgo} and ${canList(userId)}) as bets,
      (select count(*)::int from friends join participants on user_id = friend_id join bets on bets.id = bet_id
        where joined_at > ${weekAgo} and ${canList(userId)}) as joins`;
  return onlyRow(await rowsOf<FriendActivity>(db, counts));
}
