import { and, desc, eq, sql } from "drizzle-orm";
import { users } from "../accounts/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { Db } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import type { Pair } from "./pair.ts";
import { namedColumns, toNamed } from "./relations.ts";
import { declineRequest, withdrawRequest } from "./requests.ts";
import { blocks } from "./tables.ts";

/** Also closes bet invitations between the two, so that joining through an old one cannot make them friends again. */
export async function removeFriend({ tx, me, other }: Pair): Promise<undefined> {
  const bothWays = sql`((${me}, ${other}), (${other}, ${me}))`;
  await tx.execute(sql`delete from friendships where (user_id, friend_id) in ${bothWays}`);
  await tx.execute(sql`update bet_invitations set open = false where open and (invitee_id, inviter_id) in ${bothWays}`);
}

/** To the blocked person, a block looks like being unfriended or declined. */
export async function block(pair: Pair): Promise<undefined> {
  if (pair.blocking) return;
  await pair.tx.insert(blocks).values({ blockerId: pair.me, blockedId: pair.other });
  await removeFriend(pair);
  const unfriended = { ...pair, friends: false };
  await declineRequest(unfriended);
  await withdrawRequest(unfriended);
}

/** A request that was sent during the block is dropped. */
export async function unblock(pair: Pair): Promise<undefined> {
  if (!pair.blocking) return;
  await pair.tx.delete(blocks).where(and(eq(blocks.blockerId, pair.me), eq(blocks.blockedId, pair.other)));
  await declineRequest(pair);
}

export async function listBlocked(db: Db, userId: string, query: PageQuery): Promise<Answer<"GET /friends/blocks">> {
  const own = eq(blocks.blockerId, userId);
  const rows = await db
    .select(namedColumns)
    .from(blocks)
    .innerJoin(users, eq(users.id, blocks.blockedId))
    .where(own)
    .orderBy(desc(blocks.createdAt), users.id)
    .limit(query.limit)
    .offset(offsetOf(query));
  return { people: rows.map(toNamed), ...pageOf(query, await db.$count(blocks, own)) };
}
