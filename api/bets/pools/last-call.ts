import { and, eq, lte, sql } from "drizzle-orm";
import { dbNow } from "../../platform/database/clock.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { remindToJoin } from "../lifecycle/last-call.ts";
import { type LockedBet, lockBet, notifyPlayers, recordChange } from "../lifecycle/locked-bet.ts";
import { participants } from "../tables.ts";
import { isLocked, readQuestions } from "./questions.ts";
import { poolQuestions, type QuestionRow } from "./tables.ts";

/** The players who lack a pick on any of these questions, which are of one round. */
export async function playersYetToPick({ tx }: Pick<LockedBet, "tx">, questions: QuestionRow[]): Promise<string[]> {
  const [first] = questions;
  if (!first) return [];
  const hasPicked = sql`exists (select from pool_sheets s
    where s.bet_id = ${first.betId} and s.sheet = ${first.sheet} and s.user_id = participants.user_id
      and s.picks ?& ${`{${questions.map(({ id }) => id).join()}}`}::text::text[])`;
  const rows = await tx
    .select({ id: participants.userId })
    .from(participants)
    .where(and(eq(participants.betId, first.betId), sql`not ${hasPicked}`))
    .orderBy(participants.place);
  return rows.map(({ id }) => id);
}

/** A round has one last call, before its first question locks. */
async function makeLastCall(locked: LockedBet, sheet: number): Promise<void> {
  const { tx, bet, now } = locked;
  const questions = await readQuestions(tx, bet.id);
  const round = questions.filter((question) => question.sheet === sheet);
  if (!round.some(({ lastCallAt }) => lastCallAt && lastCallAt <= now)) return;
  // Those who stay out of a pool are reminded before its first round alone.
  if (questions.every((question) => question.lastCallAt && !isLocked(question, now))) await remindToJoin(locked);
  await tx
    .update(poolQuestions)
    .set({ lastCallAt: null })
    .where(and(eq(poolQuestions.betId, bet.id), eq(poolQuestions.sheet, sheet)));
  const to = await playersYetToPick(
    locked,
    round.filter((question) => !isLocked(question, now)),
  );
  if (bet.status !== "active" || to.length === 0) return;
  await recordChange(locked, { kind: "last_call", answer: sheet });
  await notifyPlayers(locked, "picks_due", { to });
}

export const poolLastCalls: DueJob = {
  name: "pools' last calls",
  everyMs: 2000,
  async run(deps) {
    const { betId, sheet, lastCallAt } = poolQuestions;
    for (const round of await deps.db
      .selectDistinct({ betId, sheet })
      .from(poolQuestions)
      .where(lte(lastCallAt, dbNow))) {
      await deps.db.transaction(async (tx) => makeLastCall(await lockBet(tx, deps, round.betId), round.sheet));
    }
  },
};
