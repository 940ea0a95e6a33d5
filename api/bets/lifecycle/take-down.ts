import { and, eq, inArray } from "drizzle-orm";
import { kindOf } from "../../contract/kinds/kinds.ts";
import type { Deps } from "../../platform/deps.ts";
import { eraseCommentsOn } from "../comments/personal-data.ts";
import { type BetRow, bets } from "../tables.ts";
import { applyDueSteps } from "./clocks.ts";
import { type LockedBet, lockBet, recordChange } from "./locked-bet.ts";
import { cancelAndRefund } from "./settlement.ts";
import { isUnruled } from "./status-and-times.ts";

/** The bet keeps its shape, so that picks, results and wallet lines still read sensibly. */
const withoutWords = ({ kind, terms, dispute, verdict }: BetRow): Partial<BetRow> => ({
  question: "A bet that the host took down",
  description: "",
  evidenceRequirement: "",
  terms: kindOf({ kind }).withoutWords(terms),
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
  if (locked.bet.removedAt) return "was_down";
  const wasFinal = locked.bet.finalAt !== null;
  if (!wasFinal) await cancelAndRefund(locked, { cause: "removed" });
  const changes = { ...withoutWords(locked.bet), visibility: "link", removedAt: locked.now } as const;
  // Naming the status tells everyone's lists and wallets to read the question again.
  await recordChange(locked, { kind: "removed" }, { ...changes, status: locked.bet.status });
  return wasFinal ? "was_final" : "refunded";
}

/** Refunds the unruled bets of a suspended creator. Their stakes would otherwise wait in escrow for a ruling that cannot come, perhaps for years. */
export async function refundUnruledBy(deps: Deps, creatorId: string): Promise<BetRow[]> {
  const unruled = await deps.db
    .select({ id: bets.id })
    .from(bets)
    .where(and(eq(bets.creatorId, creatorId), inArray(bets.status, ["active", "pending"])))
    .orderBy(bets.createdAt);
  const refunded: BetRow[] = [];
  // A transaction each: one that held several bets' wallets could deadlock with a settlement.
  for (const { id } of unruled) {
    await deps.db.transaction(async (tx) => {
      const locked = await lockBet(tx, deps, id);
      await applyDueSteps(locked);
      if (!isUnruled(locked.bet)) return;
      await cancelAndRefund(locked, { cause: "removed", reason: "Its creator can no longer rule on it." });
      refunded.push(locked.bet);
    });
  }
  return refunded;
}
