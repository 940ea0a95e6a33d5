import { and, eq, sql } from "drizzle-orm";
import type { PoolAnswers } from "../../contract/kinds/kind.ts";
import { bestScoreOn, pointsEarned } from "../../contract/pool-points.ts";
import type { Db } from "../../platform/database/database.ts";
import { participants } from "../tables.ts";
import { readQuestions, updateQuestion } from "./questions.ts";
import { OVERALL, poolScores, poolSheets, type QuestionRow } from "./tables.ts";

/* Turns a pool's results into points. Only the rounds whose results change are scored again. */

/** A pool whose bet is locked. */
type Pool = { tx: Db; bet: { id: string } };

/** Points by the player's id. */
type Points = Map<string, number>;

const onSheet = (table: typeof poolScores | typeof poolSheets, { bet }: Pool, sheet: number) =>
  and(eq(table.betId, bet.id), eq(table.sheet, sheet));

async function storedPoints(pool: Pool, sheet: number): Promise<Points> {
  const rows = await pool.tx
    .select({ userId: poolScores.userId, points: poolScores.points })
    .from(poolScores)
    .where(onSheet(poolScores, pool, sheet));
  return new Map(rows.map(({ userId, points }) => [userId, points]));
}

/** Also sets each question's `bestScore`. */
async function scoreRound(pool: Pool, sheet: number, questions: QuestionRow[]): Promise<Points> {
  const sheets = await pool.tx
    .select({ userId: poolSheets.userId, picks: poolSheets.picks })
    .from(poolSheets)
    .where(onSheet(poolSheets, pool, sheet));
  for (const question of questions) {
    question.bestScore = bestScoreOn(
      question,
      sheets.map(({ picks }) => picks[question.id]),
    );
  }
  const pointsOf = (picks: PoolAnswers): number =>
    questions.reduce((sum, question) => sum + pointsEarned(question, picks[question.id], question.bestScore), 0);
  return new Map(sheets.map(({ userId, picks }) => [userId, pointsOf(picks)]));
}

/** The overall points, and those of each round that `changes` touches, if these were the results. */
async function scoreWith(
  pool: Pool,
  changes: PoolAnswers,
): Promise<{ tables: Map<number, Points>; questions: QuestionRow[] }> {
  const all = (await readQuestions(pool.tx, pool.bet.id)).map((each) => ({
    ...each,
    result: changes[each.id] ?? each.result,
  }));
  const overall = await storedPoints(pool, OVERALL);
  const add = (points: Points, sign: number): void => {
    for (const [userId, each] of points) overall.set(userId, (overall.get(userId) ?? 0) + sign * each);
  };
  const tables = new Map([[OVERALL, overall]]);
  const questions = all.filter(({ id }) => id in changes);
  for (const sheet of new Set(questions.map((question) => question.sheet))) {
    const points = await scoreRound(
      pool,
      sheet,
      all.filter((question) => question.sheet === sheet),
    );
    add(await storedPoints(pool, sheet), -1);
    add(points, 1);
    tables.set(sheet, points);
  }
  return { tables, questions };
}

/** Everyone's points in all, if `changes` were made to the results that are entered. */
export const pointsInAll = async (pool: Pool, changes: PoolAnswers): Promise<Points> =>
  (await scoreWith(pool, changes)).tables.get(OVERALL) as Points;

/** Equal points are listed in order of joining. */
async function storeTable(pool: Pool, sheet: number, points: Points, playerIds: string[]): Promise<void> {
  const scores = playerIds.flatMap((userId) => (points.get(userId) ? [[userId, points.get(userId)]] : []));
  await pool.tx.delete(poolScores).where(onSheet(poolScores, pool, sheet));
  await pool.tx.execute(sql`
    insert into pool_scores (bet_id, sheet, user_id, points, rank, place)
    select ${pool.bet.id}, ${sheet}, user_id, points,
      rank() over (order by points desc), row_number() over (order by points desc, joined)
    from (select score ->> 0 as user_id, (score ->> 1)::int as points, joined
      from jsonb_array_elements(${JSON.stringify(scores)}::text::jsonb) with ordinality as sent (score, joined)) scores`);
}

/** Saves results that have been checked, and the tables that follow from them. */
export async function storeResults(pool: Pool, changes: PoolAnswers): Promise<void> {
  const { tx, bet } = pool;
  const { tables, questions } = await scoreWith(pool, changes);
  for (const question of questions) {
    await updateQuestion(tx, question, { result: question.result, bestScore: question.bestScore });
  }
  const players = await tx
    .select({ id: participants.userId })
    .from(participants)
    .where(eq(participants.betId, bet.id))
    .orderBy(participants.place);
  const playerIds = players.map(({ id }) => id);
  for (const [sheet, points] of tables) await storeTable(pool, sheet, points, playerIds);
}
