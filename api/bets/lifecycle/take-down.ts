import { and, eq, inArray, or } from "drizzle-orm";
import type { BetTerms } from "../../contract/kinds/kind.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { eraseCommentsOn } from "../comments/personal-data.ts";
import { readQuestions, updateQuestion } from "../pools/questions.ts";
import { type BetRow, bets } from "../tables.ts";
import { applyDueSteps } from "./clocks.ts";
import { removeJudge } from "./judge-and-opponent.ts";
import { type LockedBet, lockBet, recordChange } from "./locked-bet.ts";
import { cancelAndRefund } from "./settlement.ts";
import { isUnruled, rulerOf } from "./status-and-times.ts";

const termsWithoutWords = (terms: BetTerms): BetTerms => ({
  outcomes: terms.outcomes?.map((_, index) => `Option ${index + 1}`),
  sides: terms.sides?.map((_, index) => `Side ${index + 1}`),
  withoutGoingOver: terms.withoutGoingOver,
});

async function eraseQuestionWords(tx: Db, betId: string): Promise<void> {
  for (const question of await readQuestions(tx, betId)) {
    const { id, terms, round, sheet } = question;
    const placeholders = { question: `Question ${id + 1}`, round: round && `From question ${sheet + 1}` };
    await updateQuestion(tx, question, { ...placeholders, terms: termsWithoutWords(terms) });
  }
}

/** The bet keeps its shape, so that picks, results and wallet lines still read sensibly. */
const withoutWords = ({ terms, dispute, verdict }: BetRow): Partial<BetRow> => ({
  question: "A bet that the host took down",
  description: "",
  evidenceRequirement: "",
  terms: termsWithoutWords(terms),
  resolutionNote: null,
  cancelReason: null,
  repostCode: null,
  // A vote that was cut short decided nothing, and would read as still open.
  dispute: dispute && verdict ? { ...dispute, reason: "", rulingNote: null } : null,
});

/** Erases all that anyone wrote on a bet, unlists it, and refunds it unless it is final. */
export async function takeDown(locked: LockedBet): Promise<"refunded" | "was_final" | "was_down"> {
  await applyDueSteps(locked);
  await eraseCommentsOn(locked.tx, locked.bet.id);
  await eraseQuestionWords(locked.tx, locked.bet.id);
  if (locked.bet.removedAt) return "was_down";
  const wasFinal = locked.bet.finalAt !== null;
  if (!wasFinal) await cancelAndRefund(locked, { cause: "removed" });
  const changes = { ...withoutWords(locked.bet), visibility: "link", removedAt: locked.now } as const;
  // Naming the status tells everyone's lists and wallets to read the question again.
  await recordChange(locked, { kind: "removed" }, { ...changes, status: locked.bet.status });
  return wasFinal ? "was_final" : "refunded";
}

/**
 * Refunds the bets that a suspended person was to rule on, whose stakes would otherwise wait in escrow for a ruling
 * that cannot come. Where they were the judge, the creator rules instead.
 */
export async function refundUnruledBy(deps: Deps, userId: string): Promise<BetRow[]> {
  const unruled = await deps.db
    .select({ id: bets.id })
    .from(bets)
    .where(and(or(eq(bets.creatorId, userId), eq(bets.judgeId, userId)), inArray(bets.status, ["active", "pending"])))
    .orderBy(bets.createdAt);
  const refunded: BetRow[] = [];
  // A transaction each: one that held several bets' wallets could deadlock with a settlement.
  for (const { id } of unruled) {
    await deps.db.transaction(async (tx) => {
      const locked = await lockBet(tx, deps, id);
      await applyDueSteps(locked);
      if (!isUnruled(locked.bet) || rulerOf(locked.bet) !== userId) return;
      if (locked.bet.judgeId) return removeJudge(locked);
      await cancelAndRefund(locked, { cause: "removed", reason: "Its creator can no longer rule on it." });
      refunded.push(locked.bet);
    });
  }
  return refunded;
}
