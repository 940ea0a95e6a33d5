import { and, desc, eq, sql } from "drizzle-orm";
import type { PoolAnswers } from "../../contract/kinds/kind.ts";
import { isSameResult, pickProblem } from "../../contract/kinds/kinds.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { later } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { conflict, invalid } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { changeBet } from "../lifecycle/change-bet.ts";
import { findParticipant, type LockedBet, recordChange } from "../lifecycle/locked-bet.ts";
import { bettingClosed } from "../refusals.ts";
import { type BetRow, betEvents } from "../tables.ts";
import { isLocked, nameQuestion, questionById, questionClosed, readQuestions, requirePool } from "./questions.ts";
import { poolSheets, type QuestionRow } from "./tables.ts";

/** A sheet is saved at every tap, so one player's changes within this time are one line of the timeline. */
const ONE_SITTING_MS = 10 * 60_000;
const RECENT_EVENTS = 50;

/** All of one player's picks in a pool. */
export async function readPicksOf(db: Db, betId: string, userId: string): Promise<PoolAnswers> {
  const sheets = await db
    .select({ picks: poolSheets.picks })
    .from(poolSheets)
    .where(and(eq(poolSheets.userId, userId), eq(poolSheets.betId, betId)));
  return Object.assign({}, ...sheets.map(({ picks }) => picks));
}

/** Why a player cannot make a pick on this question, or change the one they have. */
export function whyNoPick(
  bet: BetRow,
  question: QuestionRow,
  player: { userId: string; hasPicked: boolean },
  now: Date,
): "question_closed" | "barred" | "pick_final" | undefined {
  if (isLocked(question, now)) return "question_closed";
  if (question.barsCreator && player.userId === bet.creatorId) return "barred";
  return player.hasPicked && !bet.hidden ? "pick_final" : undefined;
}

async function noteChangedPicks(locked: LockedBet, userId: string): Promise<void> {
  const recent = await locked.tx
    .select()
    .from(betEvents)
    .where(eq(betEvents.betId, locked.bet.id))
    .orderBy(desc(betEvents.version))
    .limit(RECENT_EVENTS);
  const since = later(locked.now, -ONE_SITTING_MS);
  if (recent.some(({ kind, actorId, createdAt }) => kind === "pick_changed" && actorId === userId && createdAt > since))
    return;
  await recordChange(locked, { kind: "pick_changed", actorId: userId });
}

/** The bet's lock orders a pick and a result, and the clock is read under it, so a pick is either counted or refused. */
export function savePicks(action: Action, idOrCode: string, sent: PoolAnswers): Promise<Bet> {
  const { userId } = action.caller;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now } = locked;
    requirePool(bet);
    if (!(await findParticipant(locked, userId))) throw conflict("not_joined", "Join this pool before you make picks.");
    const [questions, earlier] = [await readQuestions(tx, bet.id), await readPicksOf(tx, bet.id, userId)];
    const sheets = new Map<number, PoolAnswers>();
    for (const [id, pick] of Object.entries(sent)) {
      const question = questionById(questions, id, "picks");
      const name = nameQuestion(question);
      const problem = pickProblem(question, pick);
      if (problem) throw invalid("picks", `${name}: ${problem}`);
      const why = whyNoPick(
        bet,
        question,
        { userId, hasPicked: id in earlier && !isSameResult(pick, earlier[id]) },
        now,
      );
      if (why === "question_closed") throw questionClosed(question, "none of these picks was saved");
      if (why === "barred") throw conflict(why, `${name}: you moved its deadline, so you can no longer pick on it.`);
      if (why) throw conflict(why, `${name}: everyone can see the picks in this pool, so they cannot be changed.`);
      sheets.set(question.sheet, { ...sheets.get(question.sheet), [id]: pick });
    }
    if (bet.status !== "active") throw bettingClosed();
    if (sheets.size === 0) return;

    await tx
      .insert(poolSheets)
      .values([...sheets].map(([sheet, picks]) => ({ betId: bet.id, sheet, userId, picks })))
      .onConflictDoUpdate({
        target: [poolSheets.betId, poolSheets.sheet, poolSheets.userId],
        set: { picks: sql`${poolSheets.picks} || excluded.picks` },
      });
    if (Object.entries(sent).some(([id, pick]) => id in earlier && !isSameResult(pick, earlier[id]))) {
      await noteChangedPicks(locked, userId);
    }
    await hint(tx, [userId]);
  });
}
