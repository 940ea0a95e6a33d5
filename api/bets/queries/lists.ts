import { and, count, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { readPerson } from "../../accounts/people.ts";
import { containsWordsOf } from "../../accounts/search-keys.ts";
import type { BetListQuery } from "../../contract/schemas/bet-input.ts";
import type { BetList, BetStats } from "../../contract/schemas/bets.ts";
import { type BetStatus, categories } from "../../contract/vocabulary.ts";
import { requireVisibleGroup } from "../../groups/access.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, isAmong, onlyRow } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { canList, canRead, involving, madeOrJoinedBy } from "../access.ts";
import { hasResultsOwed, nextLockAt, picksMissing } from "../pools/progress.ts";
import { bets, participants } from "../tables.ts";
import { betFacts, viewerFacts } from "./facts.ts";
import { toListItem } from "./present.ts";
import { isResult, totals, withNetWinnings } from "./results.ts";

/** `statusAt`, for queries. */
const currentStatus = sql<BetStatus>`case
  when ${bets.status} = 'active' and ${bets.deadline} <= ${dbNow} then 'pending' else ${bets.status} end`;

/** When a bet that waits for someone goes on without them: it is refunded, or its hold or its vote ends. */
const waitsUntil = sql`case when ${bets.status} = 'active' and ${bets.challenge} is not null then ${bets.deadline}
  when ${bets.status} = 'active' and ${bets.kind} = 'pool' then coalesce(${nextLockAt}, ${bets.refundAt})
  when ${bets.status} in ('active', 'pending') then ${bets.refundAt} else ${bets.holdUntil} end`;

/** Bets that wait for a person to answer a challenge, to give a pool picks or results, to rule, to vote, or to accept or dispute a held result. */
function waitingFor(userId: string): SQL {
  const isRuler = sql`coalesce(${bets.standInId}, ${bets.judgeId}, ${bets.creatorId}) = ${userId}`;
  const isPlayerWho = (condition: SQL): SQL =>
    sql`exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${userId} and ${condition})`;
  return sql`${bets.finalAt} is null and ${waitsUntil} > ${dbNow} and case ${currentStatus}
    when 'active' then ${bets.opponentId} = ${userId} or (${bets.kind} = 'pool' and (
      (${isRuler} and ${hasResultsOwed}) or (${isPlayerWho(sql`true`)} and ${picksMissing(userId)} > 0)))
    when 'pending' then ${isRuler} and ${bets.participantCount} > (${bets.challenge} is not null)::int
      and ((${bets.resolveBy} = ${bets.deadline} and ${bets.challenge} is null) or ${bets.resolveBy} <= ${dbNow})
    when 'disputed' then case when ${isRuler} then ${bets.dispute} ->> 'creatorAnswered' = 'false'
      else ${isPlayerWho(sql`not p.voted`)} end
    when 'resolved' then ${isPlayerWho(sql`(p.outcome <> 'won' or ${bets.winnersAnswer}) and not p.accepted`)}
    else false end`;
}

/**
 * Narrows one person's bets to those that match a search. The words are compared here, because without extensions
 * a database cannot ignore accents, and how it ignores case depends on its locale.
 */
async function matching(db: Db, search: string, among: SQL | undefined): Promise<SQL> {
  const candidates = await db.select({ id: bets.id, question: bets.question }).from(bets).where(among);
  const matches = containsWordsOf(search);
  const ids = candidates.filter(({ question }) => matches(question)).map(({ id }) => id);
  return isAmong(bets.id, ids);
}

/** A challenge from someone who has been blocked since is left out. */
const ownBets = (userId: string): SQL | undefined => and(involving(userId), canRead(userId));

async function listAmong(db: Db, viewerId: string, among: SQL | undefined, query: BetListQuery): Promise<BetList> {
  const needsMe = query.needsMe === "true";
  const filtered = and(
    among,
    inArray(currentStatus, query.status),
    query.final && (query.final === "true" ? isNotNull : isNull)(bets.finalAt),
    query.category && eq(bets.category, query.category),
    needsMe ? waitingFor(viewerId) : undefined,
  );
  const wanted = query.search ? await matching(db, query.search, filtered) : filtered;
  const [rows, total] = await Promise.all([
    db
      .select({ ...betFacts, ...viewerFacts(viewerId), own: participants })
      .from(bets)
      .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, viewerId)))
      .where(wanted)
      .orderBy(needsMe ? waitsUntil : desc(bets.createdAt), bets.id)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(bets, wanted),
  ]);
  return { bets: rows.map((row) => toListItem(row, viewerId, row.own)), ...pageOf(query, total) };
}

export async function listBets(db: Db, viewerId: string, ownerId: string, query: BetListQuery): Promise<BetList> {
  if (ownerId === viewerId) return listAmong(db, viewerId, ownBets(viewerId), query);
  await readPerson(db, ownerId);
  return listAmong(db, viewerId, and(madeOrJoinedBy(ownerId), canList(viewerId)), query);
}

/** An outsider to a public group gets its open bets. Someone signed out is listed for as a person with no part in any. */
export async function listGroupBets(
  db: Db,
  viewerId: string | null,
  idOrCode: string,
  query: BetListQuery,
): Promise<BetList> {
  const { id, role } = await requireVisibleGroup(db, viewerId, idOrCode);
  const among = and(
    eq(bets.groupId, id),
    isNull(bets.removedAt),
    canRead(viewerId),
    role ? undefined : eq(currentStatus, "active"),
  );
  return listAmong(db, viewerId ?? "", among, query);
}

export async function readStats(db: Db, userId: string): Promise<BetStats> {
  const [groups, results] = await Promise.all([
    db
      .select({ status: currentStatus, category: bets.category, bets: count() })
      .from(bets)
      .where(ownBets(userId))
      .groupBy(sql`1, 2`),
    db
      .select(totals)
      .from(participants)
      .where(and(eq(participants.userId, userId), isResult)),
  ]);
  const counts = { all: 0, active: 0, pending: 0, disputed: 0, resolved: 0, cancelled: 0 };
  for (const group of groups) {
    counts.all += group.bets;
    counts[group.status] += group.bets;
  }
  const used = categories.filter((category) => groups.some((group) => group.category === category));
  return { ...withNetWinnings(onlyRow(results)), counts, categories: used };
}
