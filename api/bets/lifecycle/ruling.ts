import { and, eq, ne, or } from "drizzle-orm";
import { isDeleted } from "../../accounts/people.ts";
import { DAY_MS, HOUR_MS } from "../../contract/durations.ts";
import type { BetResult } from "../../contract/kinds/kind.ts";
import { isSameResult, optionIndexOrNull } from "../../contract/kinds/kinds.ts";
import { doWinnersAnswer, isRulingHeld, mayObject } from "../../contract/payout.ts";
import type { AcceptanceBody, RulingBody } from "../../contract/schemas/bet-input.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { later, latest } from "../../platform/database/clock.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { markRulingTakenBack, saveEvidence } from "../comments/evidence.ts";
import { rulingOfPool, withWinningSheets } from "../pools/results.ts";
import { requireRuled, requireRuler, requireUnruled, validResult } from "../refusals.ts";
import { participants } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import {
  findParticipant,
  groupRoleOf,
  isParticipant,
  type LockedBet,
  notifyPlayers,
  recordChange,
} from "./locked-bet.ts";
import { finalize, noRuling, payOut, reversePayout } from "./settlement.ts";
import { mayRuleAsStandIn, rulerOf } from "./status-and-times.ts";

/** A ruling taken back late would otherwise be refunded before it could be made again. */
const TIME_TO_RULE_AGAIN_MS = DAY_MS;

/** A creator has accepted their own ruling, and a deleted account will never answer. Returns how many. */
async function acceptAutomatically({ tx, bet }: LockedBet, rulerId: string, winnersAnswer: boolean): Promise<number> {
  const { betId, userId, outcome } = participants;
  const accepted = await tx
    .update(participants)
    .set({ accepted: true })
    .where(
      and(
        eq(betId, bet.id),
        winnersAnswer ? undefined : ne(outcome, "won"),
        or(eq(userId, rulerId), isDeleted(userId)),
      ),
    )
    .returning({ userId });
  return accepted.length;
}

/** For a player who may object, and has not accepted yet. With no `actorId`, it is their account's deletion that accepts. */
export async function acceptAs(locked: LockedBet, userId: string, actorId?: string): Promise<void> {
  const { tx, bet } = locked;
  await tx.update(participants).set({ accepted: true }).where(isParticipant(bet, userId));
  await recordChange(locked, { kind: "accepted", actorId }, { awaitingAcceptance: bet.awaitingAcceptance - 1 });
  if (locked.bet.awaitingAcceptance === 0) await finalize(locked);
}

async function isStandingIn(locked: LockedBet, userId: string): Promise<boolean> {
  const { bet, now } = locked;
  if (!bet.groupId || rulerOf(bet) === userId) return false;
  return mayRuleAsStandIn(bet, await groupRoleOf(locked, userId), !!(await findParticipant(locked, userId)), now);
}

export function resolveBet(action: Action, idOrCode: string, ruling: RulingBody): Promise<Bet> {
  const { note } = ruling;
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet, now, deps } = locked;
    const standInId = (await isStandingIn(locked, actorId)) ? actorId : null;
    if (!standInId) requireRuler(bet, actorId, "resolve it");
    const result =
      bet.kind === "pool"
        ? await rulingOfPool(locked, ruling.result)
        : validResult<BetResult>(bet, ruling.result, ["winningOptionIndex", ruling.winningOptionIndex]);
    requireUnruled(bet);
    if (bet.status === "active")
      throw conflict("bet_open", "Betting is still open. Close it before you resolve the bet.");

    await saveEvidence(locked, { kind: "ruling", authorId: actorId, text: note ?? "", result }, ruling);
    const payouts = await withWinningSheets(locked, await payOut(locked, result));
    const own = payouts.find(({ userId }) => userId === actorId);
    const winnersAnswer = doWinnersAnswer(payouts, own);
    const asked = payouts.filter(({ outcome }) => mayObject({ winnersAnswer }, outcome)).length;
    const unanswered = asked - (await acceptAutomatically(locked, actorId, winnersAnswer));
    await recordChange(
      locked,
      { kind: "ruled", actorId, answer: result },
      {
        status: "resolved",
        result,
        resolutionNote: note || null,
        resolvedAt: now,
        holdUntil: later(now, bet.holdHours ? bet.holdHours * HOUR_MS : deps.settings.disputeWindowMs),
        awaitingAcceptance: isRulingHeld(payouts, own) ? unanswered : 0,
        winnersAnswer,
        standInId,
      },
    );
    await notifyPlayers(locked, "result", { actorId });
    if (locked.bet.awaitingAcceptance === 0) await finalize(locked);
  });
}

export function takeRulingBack(action: Action, idOrCode: string): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet, now, deps } = locked;
    requireRuler(bet, actorId, "take a ruling back");
    requireRuled(bet);
    if (bet.finalAt) throw conflict("already_resolved", "This result is final, and cannot be taken back.");
    if (bet.takenBack) throw conflict("already_taken_back", "A ruling can be taken back only once.");

    await markRulingTakenBack(locked);
    await reversePayout(locked);
    const soonestRefund = later(now, Math.min(TIME_TO_RULE_AGAIN_MS, deps.settings.resolveGraceMs));
    const refundAt = latest(bet.refundAt, soonestRefund);
    await recordChange(
      locked,
      { kind: "taken_back", actorId },
      { ...noRuling, status: "pending", standInId: null, takenBack: true, refundAt, remindedAt: now },
    );
    await notifyPlayers(locked, "taken_back", { actorId });
  });
}

export function acceptResult(action: Action, idOrCode: string, seen: AcceptanceBody): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    const participant = await findParticipant(locked, actorId);
    if (!participant) throw forbidden("Only a player who did not win can accept this result.");
    requireRuled(bet);
    if (!mayObject(bet, participant.outcome)) throw forbidden("Only a player who did not win can accept this result.");
    const { result = bet.result, winningOptionIndex = optionIndexOrNull(bet, bet.result) } = seen;
    const isLater = seen.resolvedAt && seen.resolvedAt.getTime() !== bet.resolvedAt?.getTime();
    if (isLater || !isSameResult(result, bet.result) || winningOptionIndex !== optionIndexOrNull(bet, bet.result)) {
      throw conflict("ruling_changed", "The ruling has changed since you saw it. Look at the new one first.");
    }
    if (participant.accepted || bet.finalAt) return;
    await acceptAs(locked, actorId, actorId);
  });
}
