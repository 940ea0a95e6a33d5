import { eq } from "drizzle-orm";
import { lockWallets } from "../../ledger/ledger.ts";
import type { Db } from "../../platform/database/database.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { sendInvitations } from "../invitations/invite.ts";
import { requireMayCancelPool } from "../pools/ending-early.ts";
import { requireCreator, requireMayCancel } from "../refusals.ts";
import { bets, repeats } from "../tables.ts";
import { applyDueSteps } from "./clocks.ts";
import { everyoneIn, type LockedBet, lockBet, lockBetAs } from "./locked-bet.ts";
import { cancelAndRefund } from "./settlement.ts";

/*
 * A bet's terms never change, so a mistake in them is fixed by replacing the bet. These are the steps that `createBet`
 * adds for that, inside its one transaction.
 */

/** Locks the bet to be replaced. Whoever may not cancel it is refused. */
export async function lockForRepost(tx: Db, { deps, caller }: Action, idOrCode: string): Promise<LockedBet> {
  if (caller.kind === "embed") {
    throw new Refusal(403, "session_not_admitted", "A bet cannot be reposted from an embed. Open Potluck to do it.");
  }
  const old = await lockBetAs(tx, deps, caller.userId, idOrCode);
  await applyDueSteps(old);
  requireCreator(old.bet, caller.userId, "fix and repost it");
  requireMayCancel(old.bet, caller.userId);
  await requireMayCancelPool(old, caller.userId);
  return old;
}

/** Refunds the old bet, points it to the new one and invites its players there. */
export async function replaceBet(old: LockedBet, newBetId: string, { deps, caller }: Action): Promise<void> {
  const { tx } = old;
  const people = await everyoneIn(old);
  // The creator may stake on the new bet next. Locking their wallet later than the others could deadlock.
  await lockWallets(tx, people);
  const repost = await lockBet(tx, deps, newBetId);
  await tx.update(bets).set({ repostCode: repost.bet.shareCode }).where(eq(bets.id, old.bet.id));
  // The corrected bet repeats if it says so. The mistaken one must not come back beside it.
  if (old.bet.opensNext)
    await tx
      .update(repeats)
      .set({ stopped: "asked" })
      .where(eq(repeats.id, old.bet.repeatId ?? ""));
  await cancelAndRefund(old, { cause: "creator", actorId: caller.userId });
  await sendInvitations(repost, caller.userId, people);
}
