import { eq, sql } from "drizzle-orm";
import type { BetPick, BetResult } from "../../contract/kinds/kind.ts";
import { scoreOf } from "../../contract/kinds/kinds.ts";
import { isPoolAnswers } from "../../contract/kinds/pool.ts";
import { type Payout, payoutsFor } from "../../contract/payout.ts";
import type { CancelCause } from "../../contract/vocabulary.ts";
import { type LockedWallet, lockWallets, type Move, transfer } from "../../ledger/ledger.ts";
import { pointsInAll } from "../pools/scoring.ts";
import { type ParticipantRow, participants } from "../tables.ts";
import { type LockedBet, notifyPlayers, recordChange } from "./locked-bet.ts";

type Stake = ParticipantRow & { wallet: LockedWallet };

/** Every participant in order of joining, with all their wallets locked at once. */
async function lockStakes({ tx, bet }: LockedBet): Promise<Stake[]> {
  const rows = await tx.select().from(participants).where(eq(participants.betId, bet.id)).orderBy(participants.place);
  const walletOf = await lockWallets(
    tx,
    rows.map((row) => row.userId),
  );
  return rows.map((row) => ({ ...row, wallet: walletOf(row.userId) }));
}

const transferForBet = ({ tx, bet }: LockedBet, moves: Move[]): Promise<void> =>
  transfer(
    tx,
    moves.map((each) => ({ ...each, reference: bet.id })),
  );

/** Gives each player's score, if this is the result. */
export async function scorerFor(
  locked: LockedBet,
  result: BetResult,
): Promise<(player: Pick<ParticipantRow, "userId" | "pick">) => number | null> {
  if (!isPoolAnswers(result)) return ({ pick }) => scoreOf(locked.bet, pick, result);
  const points = await pointsInAll(locked, result);
  return ({ userId }) => points.get(userId) || null;
}

const transferKinds = { won: "win", lost: "loss", refunded: "refund" } as const;

/** Empties the escrow. What a result pays is held until it is final. With no result, every stake can be spent at once. */
export async function payOut(
  locked: LockedBet,
  result: BetResult | null,
): Promise<(Payout & { userId: string; pick: BetPick })[]> {
  const { tx, bet } = locked;
  const stakes = await lockStakes(locked);
  const scoreOfPlayer = result === null ? () => null : await scorerFor(locked, result);
  const payouts = payoutsFor(stakes.map((stake) => ({ stakeCents: stake.stakeCents, score: scoreOfPlayer(stake) })));
  const paid = stakes.map((stake, place) => ({ ...stake, ...(payouts[place] as Payout) }));
  await transferForBet(
    locked,
    paid.map(({ outcome, payoutCents, wallet }) => ({
      kind: transferKinds[outcome],
      from: bet.escrowAccount,
      to: result === null || outcome === "lost" ? wallet.available : wallet.held,
      amountCents: payoutCents,
    })),
  );
  const rows = paid.map(({ userId, outcome, payoutCents }) => ({ userId, outcome, payoutCents }));
  await tx.execute(sql`
    update participants set outcome = paid.outcome, payout_cents = paid."payoutCents"
    from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as paid ("userId" text, outcome text, "payoutCents" int)
    where bet_id = ${bet.id} and user_id = paid."userId"`);
  return paid;
}

async function moveHeldPayouts(
  locked: LockedBet,
  kind: Move["kind"],
  to: (wallet: LockedWallet) => number,
): Promise<void> {
  const paid = (await lockStakes(locked)).filter((stake) => stake.outcome !== "lost");
  await transferForBet(
    locked,
    paid.map(({ wallet, payoutCents }) => ({
      kind,
      from: wallet.held,
      to: to(wallet),
      amountCents: payoutCents ?? 0,
    })),
  );
}

/** Puts a held payout back in escrow. It cannot fail for want of money, because what is held cannot be spent. */
export async function reversePayout(locked: LockedBet): Promise<void> {
  await moveHeldPayouts(locked, "reversal", () => locked.bet.escrowAccount);
  await locked.tx
    .update(participants)
    .set({ outcome: null, payoutCents: null, accepted: false })
    .where(eq(participants.betId, locked.bet.id));
}

/** Makes the result final, and its payouts spendable. */
export async function finalize(locked: LockedBet): Promise<void> {
  await moveHeldPayouts(locked, "release", (wallet) => wallet.available);
  await recordChange(locked, { kind: "finalized" }, { finalAt: locked.now, holdUntil: null, awaitingAcceptance: 0 });
}

export const noRuling = {
  result: null,
  resolutionNote: null,
  resolvedAt: null,
  holdUntil: null,
  awaitingAcceptance: 0,
  winnersAnswer: false,
} as const;

/** Ends a bet that is not final by returning every stake, for good. */
export async function cancelAndRefund(
  locked: LockedBet,
  { cause, reason, actorId }: { cause: CancelCause; reason?: string | null; actorId?: string },
): Promise<void> {
  const { bet, now } = locked;
  const byVote = cause === "no_verdict";
  if (bet.result !== null) await reversePayout(locked);
  await payOut(locked, null);
  await recordChange(
    locked,
    { kind: "cancelled", actorId },
    {
      ...noRuling,
      status: "cancelled",
      cancelCause: cause,
      verdict: byVote ? "refunded" : null,
      cancelReason: reason || null,
      closedAt: bet.closedAt ?? now,
      finalAt: now,
    },
  );
  await notifyPlayers(locked, byVote ? "verdict" : "refund", { actorId });
}
