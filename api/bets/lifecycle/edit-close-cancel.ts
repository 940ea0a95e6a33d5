import type { BetEdit } from "../../contract/schemas/bet-input.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { later, latest } from "../../platform/database/clock.ts";
import { conflict } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { bettingClosed, requireCreator, requireUnruled } from "../refusals.ts";
import type { BetRow } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { requirePostponable, requireResultAfterDeadline } from "./date-checks.ts";
import { type LockedBet, notifyPlayers, recordChange } from "./locked-bet.ts";
import { cancelAndRefund } from "./settlement.ts";

const differs = (wanted: Date, current: Date): boolean => wanted.getTime() !== current.getTime();

const resultExpectedAt = ({ deps }: LockedBet, resolveBy: Date): Partial<BetRow> => ({
  resolveBy,
  refundAt: later(resolveBy, deps.settings.resolveGraceMs),
});

function movedDates(locked: LockedBet, edit: BetEdit): Partial<BetRow> {
  const { bet, now } = locked;
  const deadline = edit.deadline ?? bet.deadline;
  const closesAt = bet.closedAt ?? deadline;
  // A deadline that passes the expected result takes it along.
  const resolveBy = edit.resolveBy ?? latest(closesAt, bet.resolveBy);
  if (!differs(deadline, bet.deadline) && !differs(resolveBy, bet.resolveBy)) return {};

  requireUnruled(bet);
  if (differs(deadline, bet.deadline)) {
    if (bet.status !== "active") throw bettingClosed();
    requirePostponable("deadline", { first: bet.firstDeadline, current: bet.deadline, wanted: deadline }, now);
  }
  requireResultAfterDeadline(resolveBy, closesAt);
  if (!differs(resolveBy, bet.resolveBy)) return { deadline };
  requirePostponable("resolveBy", { first: bet.firstResolveBy, current: bet.resolveBy, wanted: resolveBy }, now);
  return { deadline, ...resultExpectedAt(locked, resolveBy) };
}

export function editBet(action: Action, idOrCode: string, edit: BetEdit): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    requireCreator(bet, actorId, "change it");
    if (bet.removedAt) throw conflict("bet_closed", "The host took this bet down, so it cannot be changed.");
    const { category = bet.category, visibility = bet.visibility } = edit;
    const dates = movedDates(locked, edit);
    if (category === bet.category && visibility === bet.visibility && !dates.deadline) return;
    await recordChange(locked, { kind: "edited", actorId }, { category, visibility, ...dates });
    if (dates.refundAt) await notifyPlayers(locked, "postponed", { actorId });
  });
}

export function closeBet(action: Action, idOrCode: string): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet, now } = locked;
    requireCreator(bet, actorId, "close betting");
    if (bet.status !== "active") throw bettingClosed();
    // A result that was expected when betting closed still is. One with a date of its own keeps it.
    const dates = differs(bet.resolveBy, bet.deadline) ? {} : resultExpectedAt(locked, now);
    await recordChange(locked, { kind: "closed", actorId }, { status: "pending", closedAt: now, ...dates });
  });
}

export function cancelBet(action: Action, idOrCode: string, reason?: string | null): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    requireCreator(locked.bet, actorId, "cancel it");
    requireUnruled(locked.bet);
    await cancelAndRefund(locked, { cause: "creator", reason, actorId });
  });
}
