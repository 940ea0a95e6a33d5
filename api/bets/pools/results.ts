import { sql } from "drizzle-orm";
import type { BetPick, BetResult, PoolAnswers } from "../../contract/kinds/kind.ts";
import { isPoolAnswers } from "../../contract/kinds/pool.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { counted } from "../../contract/text.ts";
import type { GroupRole } from "../../contract/vocabulary.ts";
import { rowsOf } from "../../platform/database/database.ts";
import { conflict, forbidden, invalid } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { changeBet } from "../lifecycle/change-bet.ts";
import { applyDueSteps } from "../lifecycle/clocks.ts";
import { findParticipant, groupRoleOf, type LockedBet, recordChange } from "../lifecycle/locked-bet.ts";
import { isLateForStandIn, rulerOf } from "../lifecycle/status-and-times.ts";
import { requireRuler, requireUnruled } from "../refusals.ts";
import type { BetRow } from "../tables.ts";
import {
  changedResults,
  datesWith,
  isLocked,
  nameQuestion,
  readQuestions,
  requirePool,
  updateQuestion,
} from "./questions.ts";
import { storeResults } from "./scoring.ts";
import type { QuestionRow } from "./tables.ts";

/** Why someone cannot give a question of an unruled pool its result. */
export function whyNoResult(
  bet: BetRow,
  question: QuestionRow,
  person: { userId: string; role: GroupRole | null; isPlaying: boolean },
  now: Date,
): "not_theirs" | "question_open" | undefined {
  if (rulerOf(bet) === person.userId) return person.isPlaying && !isLocked(question, now) ? "question_open" : undefined;
  const isOwed = question.result === null || question.stoodIn;
  return person.role === "organiser" && isOwed && isLateForStandIn(bet, question.locksAt, now)
    ? undefined
    : "not_theirs";
}

const isDecided = (questions: QuestionRow[], sheet: number): boolean =>
  questions.every((question) => question.sheet !== sheet || question.result !== null);

export function enterResults(action: Action, idOrCode: string, sent: PoolAnswers): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now } = locked;
    requirePool(bet);
    const role = await groupRoleOf(locked, actorId);
    if (role !== "organiser" || bet.judgeId) requireRuler(bet, actorId, "enter results");
    requireUnruled(bet);
    const before = await readQuestions(tx, bet.id);
    const changes = changedResults(before, sent, "results");
    const changed = before.filter(({ id }) => id in changes);
    if (changed.length === 0) return;

    const person = { userId: actorId, role, isPlaying: !!(await findParticipant(locked, actorId)) };
    for (const question of changed) {
      const [why, name] = [whyNoResult(bet, question, person, now), nameQuestion(question)];
      if (why === "not_theirs")
        throw forbidden(`${name}: an organiser can give its result only when the creator is 48 hours late.`);
      if (why)
        throw conflict(why, `${name} is still open. You have a stake, so its result must wait for its deadline.`);
      const locksAt = isLocked(question, now) ? question.locksAt : now;
      await updateQuestion(tx, question, { locksAt, stoodIn: rulerOf(bet) !== actorId });
    }
    await storeResults(locked, changes);
    const after = await readQuestions(tx, bet.id);
    const dates = bet.status === "active" ? datesWith(locked, after) : {};
    await recordChange(locked, { kind: "results_entered", actorId, answer: changes }, dates);
    for (const sheet of new Set(changed.map((question) => question.sheet))) {
      if (isDecided(after, sheet) && !isDecided(before, sheet))
        await recordChange(locked, { kind: "round_decided", answer: sheet });
    }
    // Results that come early can lock the last open question, which closes the pool.
    await applyDueSteps(locked);
  });
}

/** A pool is ruled on the results as they are entered, once every question has one. */
export async function rulingOfPool({ tx, bet }: LockedBet, sent: BetResult | undefined): Promise<PoolAnswers> {
  requireUnruled(bet);
  const questions = await readQuestions(tx, bet.id);
  if (
    sent !== undefined &&
    !(isPoolAnswers(sent) && Object.keys(changedResults(questions, sent, "result")).length === 0)
  ) {
    throw invalid("result", "A pool is ruled on the results that are entered. Enter or correct them first.");
  }
  const [first, ...others] = questions.filter(({ result }) => result === null);
  if (!first) return {};
  const rest = others.length > 0 ? ` and ${counted(others.length, "other")} have` : " has";
  throw conflict("results_missing", `${nameQuestion(first)}${rest} no result yet. Enter one, or make it void.`);
}

/** A pool's own picks are all alike. To tell whether its winners' picks differ, each gets a digest of their sheets. */
export async function withWinningSheets<Player extends { userId: string; pick: BetPick }>(
  { tx, bet }: LockedBet,
  players: Player[],
): Promise<Player[]> {
  if (bet.kind !== "pool") return players;
  const rows = await rowsOf<{ id: string; digest: string }>(
    tx,
    sql`select user_id as id, md5(jsonb_agg(picks order by sheet)::text) as digest
      from participants join pool_sheets using (bet_id, user_id)
      where bet_id = ${bet.id} and outcome = 'won' group by user_id`,
  );
  const digests = new Map(rows.map(({ id, digest }) => [id, digest]));
  return players.map((player) => ({ ...player, pick: digests.get(player.userId) ?? player.pick }));
}
