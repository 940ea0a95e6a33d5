import { and, desc, eq, isNull, not, or, sql } from "drizzle-orm";
import { isActiveUser } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { canList } from "../bets/access.ts";
import { isKnownTo } from "../bets/invitations/invite.ts";
import { isResult } from "../bets/queries/results.ts";
import { bets } from "../bets/tables.ts";
import type { Profile } from "../contract/schemas/standings.ts";
import { areFriends, hasAsked, hasBlocked, namedColumns, toNamed } from "../friends/relations.ts";
import { type Db, onlyRow, rowsOf } from "../platform/database/database.ts";
import { conflict, notFound } from "../platform/errors.ts";
import { type FigureRow, figureColumns, toFigures } from "./rank-players.ts";

type ProfileOwner = Omit<Profile, "record" | "headToHead" | "asCreator">;

/** Someone who has blocked the viewer gets the same 404 as someone who does not exist. */
export async function findProfileOwner(db: Db, viewerId: string, idOrUsername: string): Promise<ProfileOwner> {
  const hasId = eq(users.id, idOrUsername === "me" ? viewerId : idOrUsername);
  const [found] = await db
    .select({
      ...namedColumns,
      since: users.createdAt,
      relation: sql<Profile["relation"]>`case when users.id = ${viewerId} then 'you'
        when ${areFriends(viewerId, sql`users.id`)} then 'friend' when ${hasAsked(sql`users.id`, viewerId)} then 'askedYou'
        when ${hasAsked(viewerId, sql`users.id`)} then 'asked' else 'none' end`,
      isBlocked: hasBlocked(viewerId, sql`users.id`),
    })
    .from(users)
    .where(
      and(or(hasId, eq(users.username, idOrUsername.toLowerCase())), isActiveUser, not(hasBlocked(users.id, viewerId))),
    )
    .orderBy(desc(hasId))
    .limit(1);
  if (!found) throw notFound("There is no such person.");
  const { isBlocked, since, ...person } = found;
  if (isBlocked) throw conflict("person_blocked", "You have blocked this person. Unblock them first.");
  const canInvite =
    person.id !== viewerId && (await db.$count(users, and(eq(users.id, person.id), isKnownTo(viewerId)))) > 0;
  return { ...toNamed(person), since: since.toISOString(), canInvite };
}

async function readFigures(db: Db, viewerId: string, personId: string): Promise<FigureRow> {
  const figures = sql`select ${figureColumns} from participants,
    lateral (select final_at, (select p.outcome from participants p
        where p.bet_id = bets.id and p.user_id = ${viewerId} and p.user_id <> ${personId}) as viewer_outcome
      from bets where id = participants.bet_id and ${canList(viewerId)} offset 0) bet
    where user_id = ${personId} and ${isResult}`;
  return onlyRow(await rowsOf<FigureRow>(db, figures));
}

/** Over the bets that a person was to rule on. Private ones count too, or they could hide a bad record in them. Only the counts are shown. */
async function readCreatorRecord(db: Db, personId: string): Promise<Profile["asCreator"]> {
  // Cancelling an open bet closes it at that same moment.
  const wasClosed = sql`(closed_at < final_at or deadline <= final_at)`;
  const counts = await db
    .select({
      lateCancellations: sql<number>`count(*) filter (where cancel_cause in ('creator', 'judge') and participant_count > 0 and ${wasClosed})::int`,
      overturned: sql<number>`count(*) filter (where verdict = 'overturned')::int`,
      // Anyone can name a judge without asking, so a judge's silence must not mark their record.
      neverRuled: sql<number>`count(*) filter (where cancel_cause = 'never_ruled' and judge_id is null)::int`,
    })
    .from(bets)
    .where(
      or(
        and(eq(bets.creatorId, personId), isNull(bets.judgeId), isNull(bets.standInId)),
        eq(bets.judgeId, personId),
        eq(bets.standInId, personId),
      ),
    );
  return onlyRow(counts);
}

export async function readProfile(db: Db, viewerId: string, idOrUsername: string): Promise<Profile> {
  const subject = await findProfileOwner(db, viewerId, idOrUsername);
  const [figures, asCreator] = await Promise.all([
    readFigures(db, viewerId, subject.id),
    readCreatorRecord(db, subject.id),
  ]);
  const { headToHead, ...record } = toFigures(figures);
  return { ...subject, record, headToHead, asCreator };
}
