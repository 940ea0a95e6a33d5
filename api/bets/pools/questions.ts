import { and, eq } from "drizzle-orm";
import type { BetPick, PoolAnswers } from "../../contract/kinds/kind.ts";
import { isSameResult, resultProblem, tidyResult } from "../../contract/kinds/kinds.ts";
import { VOID } from "../../contract/kinds/pool.ts";
import { limits } from "../../contract/limits.ts";
import type { NewQuestion } from "../../contract/schemas/pools.ts";
import { optionKey } from "../../contract/text.ts";
import { latest } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { conflict, invalid, notFound, Refusal } from "../../platform/errors.ts";
import { requireAhead } from "../lifecycle/date-checks.ts";
import { type LockedBet, resultExpectedAt } from "../lifecycle/locked-bet.ts";
import { lastCallFor } from "../lifecycle/status-and-times.ts";
import { validTerms } from "../refusals.ts";
import type { BetRow } from "../tables.ts";
import { poolQuestions, type QuestionRow } from "./tables.ts";

/* Storing a pool's questions, and checking what calls say about them. */

/** All of them, so that a question's id is also its index. */
export const readQuestions = (db: Db, betId: string): Promise<QuestionRow[]> =>
  db.select().from(poolQuestions).where(eq(poolQuestions.betId, betId)).orderBy(poolQuestions.id);

/** The first question of each round, which is enough to find a round by its name. */
export const readRounds = (db: Db, betId: string): Promise<QuestionRow[]> =>
  db
    .select()
    .from(poolQuestions)
    .where(and(eq(poolQuestions.betId, betId), eq(poolQuestions.id, poolQuestions.sheet)));

export async function updateQuestion(tx: Db, { betId, id }: QuestionRow, changes: Partial<QuestionRow>): Promise<void> {
  await tx
    .update(poolQuestions)
    .set(changes)
    .where(and(eq(poolQuestions.betId, betId), eq(poolQuestions.id, id)));
}

export function requirePool({ kind }: Pick<BetRow, "kind">): void {
  if (kind !== "pool") throw conflict("not_a_pool", "This bet asks one question. It is not a pool.");
}

export const isLocked = ({ locksAt }: QuestionRow, now: Date): boolean => now >= locksAt;

/** People count questions from 1. */
export const nameQuestion = ({ id, question }: Pick<QuestionRow, "id" | "question">): string =>
  `Question ${id + 1} (“${question}”)`;

export const questionClosed = (question: QuestionRow, consequence: string): Refusal =>
  new Refusal(409, "question_closed", `${nameQuestion(question)} is locked, so ${consequence}.`, {
    extra: { questionId: question.id },
  });

/** `field` is the part of the body that holds the id. Without it, the id is from the path. */
export function questionById(questions: QuestionRow[], id: string, field?: string): QuestionRow {
  const question = /^(?:0|[1-9]\d*)$/.test(id) ? questions[Number(id)] : undefined;
  if (question) return question;
  const message = `This pool has no such question. Their ids are 0 to ${questions.length - 1}.`;
  throw field ? invalid(field, message) : notFound(message);
}

export const isInRound = (question: Pick<QuestionRow, "round">, round: string | null): boolean =>
  optionKey(question.round ?? "") === optionKey(round ?? "");

/** Checks results, and keeps those that differ from the ones entered. */
export function changedResults(questions: QuestionRow[], sent: PoolAnswers, field: string): PoolAnswers {
  const changes: PoolAnswers = {};
  for (const [id, given] of Object.entries(sent)) {
    const question = questionById(questions, id, field);
    const problem = given === VOID ? undefined : resultProblem(question, given);
    if (problem) throw invalid(field, `${nameQuestion(question)}: ${problem}`);
    const result = given === VOID ? given : (tidyResult(question, given) as BetPick);
    if (!isSameResult(result, question.result)) changes[id] = result;
  }
  return changes;
}

type CheckedQuestion = Omit<typeof poolQuestions.$inferInsert, "betId"> & Pick<QuestionRow, "round">;

function validQuestion(sent: NewQuestion, earlier: CheckedQuestion[], now: Date): CheckedQuestion {
  const { points, deadline } = sent;
  const { kind, terms } = validTerms(sent.kind, sent);
  requireAhead("deadline", deadline, now);
  const question = sent.question || (terms.sides?.join(" v ") ?? terms.outcomes?.join(" / "));
  if (!question || (!sent.question && question.length > limits.questionLength))
    throw invalid("question", "Question is required");
  const id = earlier.length;
  const { round, sheet } = earlier.find((each) => isInRound(each, sent.round ?? null)) ?? {
    round: sent.round || null,
    sheet: id,
  };
  return {
    id,
    question,
    kind,
    terms,
    round,
    sheet,
    points,
    deadline,
    locksAt: deadline,
    lastCallAt: lastCallFor(deadline, now),
  };
}

/** Checks the questions that are to follow `existing`. A refusal says which of those sent is at fault. */
export function validQuestions(sent: NewQuestion[], existing: QuestionRow[], now: Date): CheckedQuestion[] {
  if (existing.length + sent.length > limits.poolQuestions) {
    throw invalid(
      "questions",
      `A pool can have at most ${limits.poolQuestions} questions, and this one has ${existing.length}`,
    );
  }
  const all: CheckedQuestion[] = [...existing];
  for (const [index, question] of sent.entries()) {
    try {
      all.push(validQuestion(question, all, now));
    } catch (error) {
      throw error instanceof Refusal ? invalid("questions", `Question ${index + 1}: ${error.message}`) : error;
    }
  }
  return all.slice(existing.length);
}

export async function insertQuestions(tx: Db, betId: string, questions: CheckedQuestion[]): Promise<void> {
  if (questions.length > 0) await tx.insert(poolQuestions).values(questions.map((each) => ({ ...each, betId })));
}

/** A pool's deadline is its last question's. A result that was expected then moves with it. */
export function datesWith(locked: LockedBet, questions: Pick<QuestionRow, "locksAt">[]): Partial<BetRow> {
  const { bet } = locked;
  const deadline = questions.map(({ locksAt }) => locksAt).reduce(latest);
  const resolveBy = bet.resolveBy <= bet.deadline ? deadline : latest(deadline, bet.resolveBy);
  return { deadline, ...resultExpectedAt(locked, resolveBy) };
}
