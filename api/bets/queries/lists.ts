import { and, count, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { readPerson } from "../../accounts/people.ts";
import { containsWordsOf } from "../../accounts/search-keys.ts";
import { users } from "../../accounts/tables.ts";
import type { BetListQuery } from "../../contract/schemas/bet-input.ts";
import type { BetList, BetStats } from "../../contract/schemas/bets.ts";
import { type BetStatus, categories } from "../../contract/vocabulary.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, isAmong, onlyRow } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { canList, involving } from "../access.ts";
import { bets, participants } from "../tables.ts";
import { toListItem } from "./present.ts";
import { isResult, totals, withNetWinnings } from "./results.ts";

/** `statusAt`, for queries. */
const currentStatus = sql<BetStatus>`case
  when ${bets.status} = 'active' and ${bets.deadline} <= ${dbNow} then 'pending' else ${bets.status} end`;

/** When a bet that waits for someone goes on without them: it is refunded, or its hold or its vote ends. */
const waitsUntil = sql`case when ${bets.status} in ('active', 'pending') then ${bets.refundAt} else ${bets.holdUntil} end`;

/** Bets that wait for a person to rule, to vote, or to accept or dispute a held result. */
function waitingFor(userId: string): SQL {
  const isCreator = eq(bets.creatorId, userId);
  const isPlayerWho = (condition: SQL): SQL =>
    sql`exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${userId} and ${condition})`;
  return sql`${bets.finalAt} is null and ${waitsUntil} > ${dbNow} and case ${currentStatus}
    when 'pending' then ${isCreator} and ${bets.participantCount} > 0
      and (${bets.resolveBy} = ${bets.deadline} or ${bets.resolveBy} <= ${dbNow})
    when 'disputed' then case when ${isCreator} then ${bets.dispute} ->> 'creatorAnswered' = 'false'
      else ${isPlayerWho(sql`not p.voted`)} end
    when 'resolved' then ${isPlayerWho(sql`p.outcome <> 'won' and not p.accepted`)}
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

export async function listBets(db: Db, viewerId: string, ownerId: string, query: BetListQuery): Promise<BetList> {
  if (ownerId !== viewerId) await readPerson(db, ownerId);
  const needsMe = query.needsMe === "true";
  const filtered = and(
    involving(ownerId),
    ownerId === viewerId ? undefined : canList(viewerId),
    inArray(currentStatus, query.status),
    query.final && (query.final === "true" ? isNotNull : isNull)(bets.finalAt),
    query.category && eq(bets.category, query.category),
    needsMe ? waitingFor(viewerId) : undefined,
  );
  const wanted = query.search ? await matching(db, query.search, filtered) : filtered;
  const [rows, total] = await Promise.all([
    db
      .select({ bet: bets, creatorName: users.name, now: dbNow, own: participants })
      .from(bets)
      .innerJoin(users, eq(users.id, bets.creatorId))
      .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, viewerId)))
      .where(wanted)
      .orderBy(needsMe ? waitsUntil : desc(bets.createdAt), bets.id)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(bets, wanted),
  ]);
  return { bets: rows.map((row) => toListItem(row, viewerId, row.own)), ...pageOf(query, total) };
}

export async function readStats(db: Db, userId: string): Promise<BetStats> {
  const [groups, results] = await Promise.all([
    db
      .select({ status: currentStatus, category: bets.category, bets: count() })
      .from(bets)
      .where(involving(userId))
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
