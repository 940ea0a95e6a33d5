import { and, eq, isNull, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Merge } from "../accounts/personal-data.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict } from "../platform/errors.ts";
import { hint } from "../platform/live/hints.ts";
import { involving } from "./access.ts";
import { mergePoolPicks } from "./pools/personal-data.ts";
import { eventsBy } from "./queries/past-bets.ts";
import { betEvents, bets, participants } from "./tables.ts";

/** Locks, in order of id, every bet that the person made, joined, or has an invitation to or from. */
export async function lockBetsOf(tx: Db, userId: string): Promise<void> {
  const theirs = sql`${bets.id} in (select id from bets where ${involving(userId)}
    union select bet_id from bet_invitations where ${userId} in (invitee_id, inviter_id))`;
  const locked = await tx.select({ id: bets.id }).from(bets).where(theirs).orderBy(bets.id).for("no key update");
  await hint(tx, locked);
}

/** Such a bet holds up a merge, since one person would otherwise hold two stakes, or vote twice. */
export const isSharedAndUnfinished = (one: string | SQLWrapper, other: string | SQLWrapper): SQL | undefined =>
  and(involving(one), involving(other), isNull(bets.finalAt));

export const sharedBets = (db: Db, { from, into }: Merge): Promise<{ id: string; question: string }[]> =>
  db
    .select({ id: bets.id, question: bets.question })
    .from(bets)
    .where(isSharedAndUnfinished(from, into))
    .orderBy(bets.createdAt);

export async function requireNoSharedBet(db: Db, merge: Merge): Promise<void> {
  const [first, ...others] = await sharedBets(db, merge);
  if (!first) return;
  const rest = others.length === 0 ? ". Link them once it is" : ` and ${others.length} more. Link them once those are`;
  throw conflict("shared_bet", `Both accounts have a part in “${first.question}”${rest} final.`);
}

/**
 * Where both played in a final bet, one row takes both stakes and both payouts, so every sum still holds.
 * It shows the winning pick, if either won. The bet's counts, and its timeline, keep both picks.
 */
async function combineStakes(tx: Db, { from, into }: Merge): Promise<void> {
  const otherWon = sql`other.outcome = 'won' and kept.outcome <> 'won'`;
  await tx.execute(sql`
    with other as (
      delete from participants where user_id = ${from}
        and bet_id in (select bet_id from participants where user_id = ${into}) returning *)
    update participants kept set
      stake_cents = kept.stake_cents + other.stake_cents,
      payout_cents = kept.payout_cents + other.payout_cents,
      pick = case when ${otherWon} then other.pick else kept.pick end,
      outcome = case when ${otherWon} then other.outcome else kept.outcome end
    from other where kept.bet_id = other.bet_id and kept.user_id = ${into}`);
}

/** Call it before the wallets are merged, since it finds the old account's events through its ledger accounts. */
export async function mergeBets(tx: Db, merge: Merge): Promise<void> {
  const { from, into } = merge;
  await tx.update(betEvents).set({ actorId: into }).where(eventsBy(tx, from));
  await tx
    .update(bets)
    .set({ dispute: sql`jsonb_set(dispute, '{byId}', to_jsonb(${into}::text))` })
    .where(and(involving(from), sql`dispute ->> 'byId' = ${from}`));
  await tx
    .update(bets)
    .set({ barredIds: sql`array_replace(barred_ids, ${from}, ${into})` })
    .where(sql`barred_ids <> '{}' and ${from} = any(barred_ids)`);
  await tx.update(bets).set({ judgeId: into }).where(eq(bets.judgeId, from));
  await tx.update(bets).set({ standInId: into }).where(eq(bets.standInId, from));
  await tx.update(bets).set({ opponentId: into }).where(eq(bets.opponentId, from));
  await tx.update(bets).set({ creatorId: into }).where(eq(bets.creatorId, from));
  await combineStakes(tx, merge);
  await tx.update(participants).set({ userId: into }).where(eq(participants.userId, from));
  await mergePoolPicks(tx, merge);
}
