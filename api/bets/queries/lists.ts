import { and, count, desc, eq, ilike, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import { readPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { BetListQuery } from "../../contract/schemas/bet-input.ts";
import type { BetList, BetStats } from "../../contract/schemas/bets.ts";
import { type BetStatus, categories } from "../../contract/vocabulary.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { containing, type Db, onlyRow } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { canList, involving } from "../access.ts";
import { bets, participants } from "../tables.ts";
import { toListItem } from "./present.ts";
import { isResult, totals, withNetWinnings } from "./results.ts";

/** `statusAt`, for queries. */
const currentStatus = sql<BetStatus>`case
  when ${bets.status} = 'active' and ${bets.deadline} <= ${dbNow} then 'pending' else ${bets.status} end`;

export async function listBets(db: Db, viewerId: string, ownerId: string, query: BetListQuery): Promise<BetList> {
  if (ownerId !== viewerId) await readPerson(db, ownerId);
  const wanted = and(
    involving(ownerId),
    ownerId === viewerId ? undefined : canList(viewerId),
    inArray(currentStatus, query.status),
    query.final && (query.final === "true" ? isNotNull : isNull)(bets.finalAt),
    query.category && eq(bets.category, query.category),
    query.search ? ilike(bets.question, containing(query.search)) : undefined,
  );
  const [rows, total] = await Promise.all([
    db
      .select({ bet: bets, creatorName: users.name, now: dbNow, own: participants })
      .from(bets)
      .innerJoin(users, eq(users.id, bets.creatorId))
      .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, viewerId)))
      .where(wanted)
      .orderBy(desc(bets.createdAt), bets.id)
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
