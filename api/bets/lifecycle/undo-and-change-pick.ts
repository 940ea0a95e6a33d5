import type { BetPick } from "../../contract/kinds/kind.ts";
import { isSameResult, optionsIn } from "../../contract/kinds/kinds.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { lockWallets, transfer } from "../../ledger/ledger.ts";
import { conflict } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { withdrawSheets } from "../pools/ending-early.ts";
import { barredFromPicking, bettingClosed, validPick } from "../refusals.ts";
import { type BetRow, type ParticipantRow, participants } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { findParticipant, isParticipant, type LockedBet, recordChange } from "./locked-bet.ts";
import { cancelAndRefund } from "./settlement.ts";
import { canUndo } from "./status-and-times.ts";

async function requireOpenPick(locked: LockedBet, userId: string): Promise<ParticipantRow> {
  const participant = await findParticipant(locked, userId);
  if (!participant) throw conflict("not_joined", "You have not joined this bet.");
  if (locked.bet.status !== "active") throw bettingClosed();
  return participant;
}

function countsAfter(bet: BetRow, dropped: BetPick, added: BetPick | null): number[] {
  const isOn = (pick: BetPick | null, index: number): number => Number(optionsIn(bet, pick).includes(index));
  return bet.pickCounts.map((count, index) => count - isOn(dropped, index) + isOn(added, index));
}

export function leaveBet(action: Action, idOrCode: string): Promise<Bet> {
  const { userId } = action.caller;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now } = locked;
    const { pick, stakeCents, joinedAt } = await requireOpenPick(locked, userId);
    if (!canUndo(bet, joinedAt, now)) {
      throw conflict("undo_expired", "A pick can be undone for 60 seconds. Yours is final now.");
    }
    // Only its creator is in an open challenge, and without their side there is nothing to take.
    if (bet.challenge) return cancelAndRefund(locked, { cause: "creator", actorId: userId });

    if (bet.kind === "pool") await withdrawSheets(locked, userId, joinedAt);
    const wallet = (await lockWallets(tx, [userId]))(userId);
    await transfer(tx, [
      { kind: "refund", from: bet.escrowAccount, to: wallet.available, amountCents: stakeCents, reference: bet.id },
    ]);
    await tx.delete(participants).where(isParticipant(bet, userId));
    await recordChange(
      locked,
      { kind: "left", actorId: userId, answer: pick },
      {
        participantCount: bet.participantCount - 1,
        potCents: bet.potCents - stakeCents,
        pickCounts: countsAfter(bet, pick, null),
      },
    );
  });
}

export function changePick(action: Action, idOrCode: string, sent: { pick: BetPick }): Promise<Bet> {
  const { userId } = action.caller;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet } = locked;
    const pick = validPick(bet, sent);
    const earlier = await requireOpenPick(locked, userId);
    if (!bet.hidden) throw conflict("pick_final", "Everyone can see the picks in this bet, so they cannot be changed.");
    if (bet.barredIds.includes(userId)) throw barredFromPicking();
    if (isSameResult(pick, earlier.pick)) return;

    await tx.update(participants).set({ pick }).where(isParticipant(bet, userId));
    await recordChange(
      locked,
      { kind: "pick_changed", actorId: userId, answer: pick },
      { pickCounts: countsAfter(bet, earlier.pick, pick) },
    );
    await hint(tx, [userId]);
  });
}
