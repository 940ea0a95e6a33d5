import { and, arrayContains, desc, eq, ne, not, type SQL, sql } from "drizzle-orm";
import { isActiveUser, toPerson } from "../../accounts/people.ts";
import { searchKeysForQuery } from "../../accounts/search-keys.ts";
import { users } from "../../accounts/tables.ts";
import { limits } from "../../contract/limits.ts";
import type { Invitee, RematchInvitees } from "../../contract/schemas/invitations.ts";
import { areFriends, eitherBlocked, namedColumns, toNamed } from "../../friends/relations.ts";
import { type Db, rowsOf } from "../../platform/database/database.ts";
import { forbidden } from "../../platform/errors.ts";
import { canList, madeOrJoinedBy, readableBet, requireReadableBetId } from "../access.ts";
import { noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import { isInBet, wasInvitedBy } from "./invite.ts";

const RECENT_BETS = 50;

/** Selects the user's friends, and the creators and named participants of their latest bets. */
const circleOf = (userId: string): SQL => sql`(
  with recent as (select id, creator_id from bets where ${madeOrJoinedBy(userId)} order by created_at desc limit ${RECENT_BETS})
  select friend_id from friendships where user_id = ${userId}
  union select creator_id from recent
  union select named.user_id from recent, lateral (
    select user_id from participants where bet_id = recent.id order by place limit ${limits.namedParticipants}) named)`;

export async function listInvitees(db: Db, userId: string, idOrCode: string, search = ""): Promise<Invitee[]> {
  const betId = await requireReadableBetId(db, userId, idOrCode);
  const keys = searchKeysForQuery(search).partly;
  const isFriend = areFriends(userId, users.id);
  const status = sql<
    Invitee["status"]
  >`case when ${isInBet} then 'joined' when ${wasInvitedBy(userId)} then 'invited' end`;
  const rows = await db
    .select({ ...namedColumns, isFriend, status })
    .from(users)
    .innerJoin(bets, eq(bets.id, betId))
    .where(
      and(
        sql`${users.id} in ${circleOf(userId)}`,
        ne(users.id, userId),
        isActiveUser,
        not(eitherBlocked(userId, users.id)),
        keys.length > 0 ? arrayContains(users.searchKeys, keys) : undefined,
      ),
    )
    .orderBy(isInBet, desc(isFriend), sql`lower(${users.name})`, users.id)
    .limit(limits.pageSize);
  return rows.map(toNamed);
}

/** Only a player's rematch counts, or any stranger could put a bet in front of the players. */
async function findEarlierRematch(db: Db, userId: string, betId: string): Promise<RematchInvitees["earlier"]> {
  const isByPlayer = sql`${users.id} in (select user_id from participants where bet_id = ${betId}
    union all select creator_id from bets original where original.id = ${betId})`;
  const [first] = await db
    .select({ id: bets.id, question: bets.question, creator: { id: users.id, name: users.name } })
    .from(bets)
    .innerJoin(users, eq(users.id, bets.creatorId))
    .where(and(eq(bets.rematchOf, betId), ne(bets.status, "cancelled"), isByPlayer, canList(userId)))
    .orderBy(bets.createdAt)
    .limit(1);
  return first ? { ...first, creator: toPerson(first.creator) } : null;
}

/** Returns no more people than one call can invite, so one press in a crowded bet cannot notify thousands. */
export async function listRematchInvitees(db: Db, userId: string, idOrCode: string): Promise<RematchInvitees> {
  const [bet] = await db
    .select({ id: bets.id, creatorId: bets.creatorId, hadPart: isInBet })
    .from(bets)
    .innerJoin(users, eq(users.id, userId))
    .where(readableBet(userId, idOrCode));
  if (!bet) throw noSuchBet();
  if (!bet.hadPart) throw forbidden("Only someone who made or joined this bet can start a rematch.");
  const rows = await rowsOf<{ id: string; name: string; total: number }>(
    db,
    sql`select id, name, count(*) over ()::int as total
      from users join (
        select user_id as id, place from participants where bet_id = ${bet.id} and user_id <> ${bet.creatorId}
        union all select ${bet.creatorId}, 0) players using (id)
      where id <> ${userId} and ${isActiveUser} and not ${eitherBlocked(userId, users.id)}
      order by ${areFriends(userId, users.id)} desc, place limit ${limits.pageSize}`,
  );
  return {
    people: rows.map(toPerson),
    total: rows[0]?.total ?? 0,
    earlier: await findEarlierRematch(db, userId, bet.id),
  };
}
