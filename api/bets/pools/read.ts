import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { BetPick } from "../../contract/kinds/kind.ts";
import { pointsEarned } from "../../contract/pool-points.ts";
import type { PoolQuestion, QuestionPicks, QuestionPicksQuery } from "../../contract/schemas/pools.ts";
import type { GroupRole } from "../../contract/vocabulary.ts";
import { roleIn } from "../../groups/access.ts";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { wholeRow } from "../../platform/database/whole-row.ts";
import { notFound } from "../../platform/errors.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { hasJoined, readableBet } from "../access.ts";
import { isUnruled } from "../lifecycle/status-and-times.ts";
import { noSuchBet } from "../refusals.ts";
import { type BetRow, bets, participants } from "../tables.ts";
import { readPicksOf, whyNoPick } from "./picks.ts";
import { isInRound, isLocked, questionById, readQuestions, requirePool } from "./questions.ts";
import { whyNoResult } from "./results.ts";
import { poolSheets, type QuestionRow } from "./tables.ts";

const COMMON_PICKS = 20;

export interface ViewedPool {
  bet: BetRow;
  now: Date;
  isPlaying: boolean;
  role: GroupRole | null;
  isInPublicGroup: boolean;
}

export async function requireReadablePool(db: Db, viewerId: string | null, idOrCode: string): Promise<ViewedPool> {
  const [pool] = await db
    .select({
      bet: wholeRow(bets),
      now: dbNow,
      isPlaying: hasJoined(viewerId ?? ""),
      role: roleIn(sql`bets.group_id`, viewerId),
      isInPublicGroup: sql<boolean>`exists (select from groups g where g.id = bets.group_id and g.is_public)`,
    })
    .from(bets)
    .where(readableBet(viewerId, idOrCode));
  if (!pool) throw noSuchBet();
  requirePool(pool.bet);
  return pool;
}

export function questionsInRound(questions: QuestionRow[], round: string): [QuestionRow, ...QuestionRow[]] {
  const [first, ...others] = questions.filter((question) => isInRound(question, round));
  if (!first) throw notFound(`This pool has no round called “${round}”.`);
  return [first, ...others];
}

/** Picks on a question that was still open when its pool was cancelled are never shown. */
export const arePicksShown = ({ bet, now }: ViewedPool, question: QuestionRow): boolean =>
  !bet.hidden || isLocked(question, bet.finalAt ?? now);

const earnedBy = (question: QuestionRow, pick: BetPick | null | undefined): number | null =>
  question.result === null ? null : pointsEarned(question, pick ?? undefined, question.bestScore);

export async function listQuestions(
  db: Db,
  viewerId: string | null,
  idOrCode: string,
  round?: string,
): Promise<PoolQuestion[]> {
  const { bet, now, isPlaying, role } = await requireReadablePool(db, viewerId, idOrCode);
  const userId = viewerId ?? "";
  const [all, picks] = await Promise.all([readQuestions(db, bet.id), readPicksOf(db, bet.id, userId)]);
  return (round ? questionsInRound(all, round) : all).map((row) => {
    const { id, question, kind, terms, round, points, result } = row;
    return {
      ...{ id, question, kind, terms, round, points, result },
      deadline: row.deadline.toISOString(),
      locked: isLocked(row, now),
      pick: picks[id] ?? null,
      earned: isPlaying ? earnedBy(row, picks[id]) : null,
      canPick: isPlaying && bet.status === "active" && !whyNoPick(bet, row, { userId, hasPicked: id in picks }, now),
      canEnterResult: isUnruled(bet) && !whyNoResult(bet, row, { userId, role, isPlaying }, now),
    };
  });
}

export async function listPicksOn(
  db: Db,
  viewerId: string,
  idOrCode: string,
  questionId: string,
  query: QuestionPicksQuery,
): Promise<QuestionPicks> {
  const pool = await requireReadablePool(db, viewerId, idOrCode);
  const question = questionById(await readQuestions(db, pool.bet.id), questionId);
  const isShown = arePicksShown(pool, question);
  const ofRound = and(eq(poolSheets.betId, question.betId), eq(poolSheets.sheet, question.sheet));
  const pickOn = (sheets: SQL): SQL<BetPick | null> => sql`${sheets}.picks -> ${String(question.id)}::text`;
  const pick = sql<BetPick | null>`(select ${pickOn(sql`s`)} from pool_sheets s
    where s.bet_id = ${question.betId} and s.sheet = ${question.sheet} and s.user_id = participants.user_id)`;
  const wanted = and(
    eq(participants.betId, question.betId),
    query.missing === "true" ? sql`${pick} is null` : undefined,
  );
  const [rows, total, counts] = await Promise.all([
    db
      .select({ id: users.id, name: users.name, pick })
      .from(participants)
      .innerJoin(users, eq(users.id, participants.userId))
      .where(wanted)
      .orderBy(participants.place)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(participants, wanted),
    isShown
      ? db
          .select({ pick: pickOn(sql`pool_sheets`) as SQL<BetPick>, count: sql<number>`count(*)::int` })
          .from(poolSheets)
          .where(and(ofRound, sql`${pickOn(sql`pool_sheets`)} is not null`))
          .groupBy(sql`1`)
          .orderBy(desc(sql`2`), sql`1`)
          .limit(COMMON_PICKS)
      : [],
  ]);
  return {
    rows: rows.map((row) => ({
      ...toPerson(row),
      hasPicked: row.pick !== null,
      pick: isShown ? row.pick : null,
      earned: earnedBy(question, row.pick),
    })),
    counts,
    ...pageOf(query, total),
  };
}
