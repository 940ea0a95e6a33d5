import { and, eq, inArray } from "drizzle-orm";
import type { BetPick } from "../../contract/kinds/kind.ts";
import { wordPick } from "../../contract/kinds/kinds.ts";
import { limits } from "../../contract/limits.ts";
import { wordQuestionResult } from "../../contract/pool-points.ts";
import { type Cell, toCsv } from "../../platform/csv.ts";
import { type Db, inSnapshot } from "../../platform/database/database.ts";
import { readQuestions } from "./questions.ts";
import { arePicksShown, requireReadablePool, type ViewedPool } from "./read.ts";
import { tableOfPool } from "./table.ts";
import { OVERALL, poolScores, poolSheets, type QuestionRow } from "./tables.ts";

/** Headings, and what is under them for each player. */
interface Columns {
  headings: Cell[][];
  cellsOf(userId: string): Cell[];
}

const count = (value: number): Cell => ({ number: String(value) });

async function pointsByRound(db: Db, { bet }: ViewedPool, questions: QuestionRow[]): Promise<Columns> {
  const rounds = questions.filter(({ id, sheet, round }) => id === sheet && round !== null);
  const scores = await db.select().from(poolScores).where(eq(poolScores.betId, bet.id));
  const points = new Map(scores.map((score) => [`${score.sheet} ${score.userId}`, score.points]));
  return {
    headings: [rounds.map(({ round }) => round)],
    cellsOf: (userId) => rounds.map(({ sheet }) => count(points.get(`${sheet} ${userId}`) ?? 0)),
  };
}

async function shownPicks(db: Db, pool: ViewedPool, questions: QuestionRow[]): Promise<Columns> {
  const shown = questions.filter((question) => arePicksShown(pool, question));
  const wanted = and(
    eq(poolSheets.betId, pool.bet.id),
    inArray(
      poolSheets.sheet,
      shown.map(({ sheet }) => sheet),
    ),
  );
  const sheets = await db.select().from(poolSheets).where(wanted);
  const picks = new Map(sheets.map((each) => [`${each.sheet} ${each.userId}`, each.picks]));
  const worded = (question: QuestionRow, pick: BetPick | undefined): Cell =>
    pick === undefined ? null : wordPick(question, pick);
  return {
    headings: [
      shown.map(({ round, question }) => (round ? `${round}: ${question}` : question)),
      shown.map((question) => (question.result === null ? null : wordQuestionResult(question, question.result))),
    ],
    cellsOf: (userId) =>
      shown.map((question) => worded(question, picks.get(`${question.sheet} ${userId}`)?.[question.id])),
  };
}

/** A row for each player, in the table's order. */
export const exportPool = (db: Db, viewerId: string, idOrCode: string, part: "table" | "picks"): Promise<string> =>
  inSnapshot(db, async (tx) => {
    const pool = await requireReadablePool(tx, viewerId, idOrCode);
    const betId = pool.bet.id;
    const { rows } = await tableOfPool(tx, { betId, sheet: OVERALL }, null, { page: 1, limit: limits.participants });
    const columns = await (part === "table" ? pointsByRound : shownPicks)(tx, pool, await readQuestions(tx, betId));
    const [names = [], results] = columns.headings;
    return toCsv([
      ["Rank", "Player", "Points", ...names],
      ...(results ? [[null, "Result", null, ...results]] : []),
      ...rows.map(({ id, rank, name, points }) => [count(rank), name, count(points), ...columns.cellsOf(id)]),
    ]);
  });
