import { and, arrayContains, desc, ne, not, type SQL, sql } from "drizzle-orm";
import { isPresent } from "../../accounts/people.ts";
import { keysFor } from "../../accounts/search-keys.ts";
import { users } from "../../accounts/tables.ts";
import { limits } from "../../contract/limits.ts";
import type { Invitee } from "../../contract/schemas/invitations.ts";
import { areFriends, eitherBlocked, namedColumns, toNamed } from "../../friends/relations.ts";
import type { Db } from "../../platform/database/database.ts";
import { involving } from "../access.ts";
import { betNamed } from "../lifecycle/locked-bet.ts";
import { noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import { isInBet } from "./invite.ts";

const RECENT_BETS = 50;

/** Friends, and those whom a person's latest bets name. */
const circleOf = (userId: string): SQL => sql`(
  with recent as (select id, creator_id from bets where ${involving(userId)} order by created_at desc limit ${RECENT_BETS})
  select friend_id from friendships where user_id = ${userId}
  union select creator_id from recent
  union select named.user_id from recent, lateral (
    select user_id from participants where bet_id = recent.id order by place limit ${limits.namedParticipants}) named)`;

export async function listInvitees(db: Db, userId: string, idOrCode: string, search = ""): Promise<Invitee[]> {
  if ((await db.$count(bets, betNamed(idOrCode))) === 0) throw noSuchBet();
  const keys = keysFor(search).partly;
  const isFriend = areFriends(userId, users.id);
  const status = sql<Invitee["status"]>`case when ${isInBet} then 'joined' when exists (select from bet_invitations i
    where i.bet_id = ${bets.id} and i.invitee_id = ${users.id} and i.inviter_id = ${userId}) then 'invited' end`;
  const rows = await db
    .select({ ...namedColumns, isFriend, status })
    .from(users)
    .innerJoin(bets, betNamed(idOrCode))
    .where(
      and(
        sql`${users.id} in ${circleOf(userId)}`,
        ne(users.id, userId),
        isPresent,
        not(eitherBlocked(userId, users.id)),
        keys.length > 0 ? arrayContains(users.searchKeys, keys) : undefined,
      ),
    )
    .orderBy(isInBet, desc(isFriend), sql`lower(${users.name})`, users.id)
    .limit(limits.pageSize);
  return rows.map(toNamed);
}
