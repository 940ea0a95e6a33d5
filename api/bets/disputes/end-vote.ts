import { isPoolAnswers } from "../../contract/kinds/pool.ts";
import { type LockedBet, notifyPlayers, recordChange } from "../lifecycle/locked-bet.ts";
import { cancelAndRefund, finalize, payOut, reversePayout } from "../lifecycle/settlement.ts";
import { storeResults } from "../pools/scoring.ts";
import type { StoredDispute } from "../tables.ts";
import { verdictOf } from "./verdict.ts";

/** Carries out what the tally decides. Every verdict is final. */
export async function endVote(locked: LockedBet, dispute: StoredDispute): Promise<void> {
  const { verdict, option } = verdictOf(dispute);
  if (verdict === "refunded") return cancelAndRefund(locked, { cause: "no_verdict" });
  if (verdict === "overturned") {
    await reversePayout(locked);
    await payOut(locked, option);
    if (isPoolAnswers(option)) await storeResults(locked, option);
  }
  // The note argued for the ruling, and would mislead beside another result.
  const newResult = verdict === "overturned" && {
    result: option,
    resolutionNote: null,
    resolvedAt: locked.now,
    winnersAnswer: false,
  };
  await recordChange(locked, { kind: verdict, answer: option }, { status: "resolved", verdict, ...newResult });
  await finalize(locked);
  await notifyPlayers(locked, "verdict");
}
