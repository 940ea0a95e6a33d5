import { and, eq, not, sql } from "drizzle-orm";
import { isActiveUser } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { eitherBlocked } from "../../friends/relations.ts";
import { isMember, isMembersOnly } from "../../groups/access.ts";
import type { Db } from "../../platform/database/database.ts";
import { conflict, forbidden, invalid } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { bettingClosed, requireUnruled } from "../refusals.ts";
import type { BetRow } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { findParticipant, type LockedBet, notifyPlayers, recordChange } from "./locked-bet.ts";
import { cancelAndRefund } from "./settlement.ts";

/* The two people whom a creator can name in a bet without asking them first. Either of them can decline. */

type Named = Pick<BetRow, "creatorId" | "judgeId" | "opponentId" | "groupId">;

/** One answer for someone missing, suspended or across a block. The lock keeps their account from being deleted meanwhile. */
async function requireNameable(
  tx: Db,
  { creatorId, groupId }: Named,
  userId: string,
  field: string,
  role: string,
): Promise<void> {
  const isShutOut = groupId
    ? sql<boolean>`${isMembersOnly(groupId)} and not ${isMember(groupId, userId)}`
    : sql<boolean>`false`;
  const [found] = await tx
    .select({ isShutOut })
    .from(users)
    .where(and(eq(users.id, userId), isActiveUser, not(eitherBlocked(creatorId, users.id))))
    .for("key share");
  if (!found) throw invalid(field, `That person cannot be your ${role}. Choose someone else.`);
  if (found.isShutOut) throw invalid(field, `This group's bets are for members only, so your ${role} must be one.`);
}

export async function requireValidOpponent(tx: Db, bet: Named): Promise<void> {
  const { creatorId, opponentId } = bet;
  if (opponentId === creatorId) throw invalid("challenge", "You cannot challenge yourself.");
  if (opponentId) await requireNameable(tx, bet, opponentId, "challenge", "opponent");
}

export async function requireValidJudge(tx: Db, bet: Named): Promise<void> {
  const { creatorId, judgeId, opponentId } = bet;
  if (!judgeId) return;
  if (judgeId === creatorId)
    throw invalid("judgeId", "A judge is someone else, who rules in your place and does not play.");
  if (judgeId === opponentId) throw invalid("judgeId", "A judge cannot play, so your opponent cannot be the judge.");
  await requireNameable(tx, bet, judgeId, "judgeId", "judge");
}

export async function nameJudge(locked: LockedBet, judgeId: string | null): Promise<void> {
  const { tx, bet } = locked;
  if (judgeId === bet.judgeId) return;
  if (bet.judgeId || !judgeId) throw forbidden("This bet has a judge, and only they can undo that, by stepping down.");
  if (bet.status !== "active") throw bettingClosed();
  await requireValidJudge(tx, { ...bet, judgeId });
  if (await findParticipant(locked, judgeId)) {
    throw conflict("judge_too_late", "That person is playing in this bet, so they cannot be its judge.", "judgeId");
  }
  if (bet.participantCount > ((await findParticipant(locked, bet.creatorId)) ? 1 : 0)) {
    throw conflict("judge_too_late", "A judge must be named before anyone else has joined.", "judgeId");
  }
  await recordChange(locked, { kind: "judge_named", actorId: bet.creatorId }, { judgeId });
  await notifyPlayers(locked, "named_judge", { actorId: bet.creatorId, to: [judgeId] });
}

/**
 * Hands an unruled bet back to its creator, who is reminded afresh, or refunds it if they can no longer rule.
 * With no `actorId`, the judge's account was deleted or suspended.
 */
export async function removeJudge(locked: LockedBet, actorId?: string): Promise<void> {
  const { tx, bet } = locked;
  await recordChange(locked, { kind: "judge_left", actorId }, { judgeId: null, remindedAt: null });
  if (bet.judgeId) await hint(tx, [bet.judgeId]);
  if ((await tx.$count(users, and(eq(users.id, bet.creatorId), isActiveUser))) > 0) {
    await notifyPlayers(locked, "judge_left", { actorId });
  } else await cancelAndRefund(locked, { cause: "judge", reason: "Nobody is left to rule on it." });
}

export function decline(action: Action, idOrCode: string): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    if (bet.judgeId !== actorId && bet.opponentId !== actorId) {
      throw forbidden("Only the person who was challenged can decline, and only the judge can step down.");
    }
    requireUnruled(bet);
    if (bet.judgeId === actorId) return removeJudge(locked, actorId);
    if (bet.participantCount > 1) throw conflict("already_joined", "You have already accepted this challenge.");
    await cancelAndRefund(locked, { cause: "declined", actorId });
  });
}
