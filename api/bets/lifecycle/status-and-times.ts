import { DAY_MS } from "../../contract/durations.ts";
import { limits } from "../../contract/limits.ts";
import type { BetStatus } from "../../contract/vocabulary.ts";
import type { BetRow } from "../tables.ts";

/** A bet past its deadline is pending at once, whether or not due work has run. */
export const statusAt = (bet: Pick<BetRow, "status" | "deadline">, now: Date): BetStatus =>
  bet.status === "active" && now >= bet.deadline ? "pending" : bet.status;

export const isUnruled = (bet: Pick<BetRow, "status">): boolean => bet.status === "active" || bet.status === "pending";

export const isHeld = (bet: BetRow, now: Date): boolean =>
  bet.status === "resolved" && bet.finalAt === null && bet.holdUntil !== null && now < bet.holdUntil;

export const undoUntil = (joinedAt: Date, deadline: Date): Date =>
  new Date(Math.min(joinedAt.getTime() + limits.undoMs, deadline.getTime()));

export const canUndo = (bet: BetRow, joinedAt: Date, now: Date): boolean =>
  bet.status === "active" && now < undoUntil(joinedAt, bet.deadline);

const REMINDER_DAYS = [0, 1, 3, 6];

/** Voters are reminded once, with a third of their time left. A creator's reminders count from `resolveBy`. */
function reminderTimes({ dispute, resolveBy }: BetRow): number[] {
  if (!dispute) return REMINDER_DAYS.map((days) => resolveBy.getTime() + days * DAY_MS);
  const end = Date.parse(dispute.endsAt);
  return [Math.floor(end - (end - Date.parse(dispute.openedAt)) / 3)];
}

function nextReminderOr(bet: BetRow, end: Date): Date {
  const next = reminderTimes(bet).find((time) => time > (bet.remindedAt?.getTime() ?? 0));
  return next !== undefined && next < end.getTime() ? new Date(next) : end;
}

/** When due work must next act on a bet in this state, if ever. */
export function nextDueAt(bet: BetRow): Date | null {
  if (bet.finalAt) return null;
  if (bet.status === "active") return bet.deadline;
  if (bet.status === "pending") return bet.participantCount === 0 ? bet.deadline : nextReminderOr(bet, bet.refundAt);
  if (bet.status === "disputed" && bet.holdUntil) return nextReminderOr(bet, bet.holdUntil);
  return bet.holdUntil;
}
