import { and, eq, sql } from "drizzle-orm";
import type { Merge } from "../../accounts/personal-data.ts";
import { wordPick } from "../../contract/kinds/kinds.ts";
import type { ExportedBet } from "../../contract/schemas/personal-data.ts";
import type { Db } from "../../platform/database/database.ts";
import { readPicksOf } from "./picks.ts";
import { readQuestions } from "./questions.ts";
import { storeResults } from "./scoring.ts";
import { OVERALL, poolScores, poolSheets } from "./tables.ts";

export async function exportPoolPicks(db: Db, betId: string, userId: string): Promise<ExportedBet["ownPoolPicks"]> {
  const picks = await readPicksOf(db, betId, userId);
  return (await readQuestions(db, betId)).flatMap((row) => {
    const pick = picks[row.id];
    return pick === undefined ? [] : { question: row.question, pick, text: wordPick(row, pick), result: row.result };
  });
}

/** Drops the picks of whichever of two players did worse in a final pool, and its tables, which are then made afresh. */
async function keepBetterSheets(tx: Db, betId: string, { from, into }: Merge): Promise<void> {
  const pointsOf = (userId: string) =>
    sql`coalesce((select points from pool_scores where bet_id = ${betId} and sheet = ${OVERALL} and user_id = ${userId}), 0)`;
  const worse = sql`case when ${pointsOf(from)} > ${pointsOf(into)} then ${into} else ${from} end`;
  await tx.delete(poolSheets).where(and(eq(poolSheets.betId, betId), eq(poolSheets.userId, worse)));
  await tx.delete(poolScores).where(eq(poolScores.betId, betId));
}

/** Call it once the two accounts' stakes are joined. */
export async function mergePoolPicks(tx: Db, merge: Merge): Promise<void> {
  const { from, into } = merge;
  const poolsOf = (userId: string) =>
    tx.select({ id: poolSheets.betId }).from(poolSheets).where(eq(poolSheets.userId, userId));
  const shared = await poolsOf(from).intersect(poolsOf(into));
  for (const { id } of shared) await keepBetterSheets(tx, id, merge);
  await tx
    .update(poolScores)
    .set({ userId: into })
    .where(and(sql`${poolScores.betId} in ${poolsOf(from)}`, eq(poolScores.userId, from)));
  await tx.update(poolSheets).set({ userId: into }).where(eq(poolSheets.userId, from));
  for (const bet of shared) {
    const results = (await readQuestions(tx, bet.id)).flatMap(({ id, result }) =>
      result === null ? [] : [[id, result]],
    );
    await storeResults({ tx, bet }, Object.fromEntries(results));
  }
}
