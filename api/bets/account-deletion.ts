import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { mayObject } from "../contract/payout.ts";
import { type BetFate, betFates, type DeletionPreview } from "../contract/schemas/personal-data.ts";
import { lockWallets } from "../ledger/ledger.ts";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, isAmong, rowsOf } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { hint } from "../platform/live/hints.ts";
import { involving } from "./access.ts";
import { stopWaitingForDeleted } from "./disputes/vote.ts";
import { applyDueSteps } from "./lifecycle/clocks.ts";
import { removeJudge } from "./lifecycle/judge-and-opponent.ts";
import { findParticipant, type LockedBet, lockBet } from "./lifecycle/locked-bet.ts";
import { acceptAs } from "./lifecycle/ruling.ts";
import { cancelAndRefund } from "./lifecycle/settlement.ts";
import { isUnruled } from "./lifecycle/status-and-times.ts";
import { type BetRow, bets, type ParticipantRow, participants } from "./tables.ts";

const NAMED_IN_PREVIEW = 3;

/** A judge's or an opponent's leaving is left out of the preview, since it costs them nothing. */
type Fate = BetFate | "handed_back" | "declined" | "untouched";

function fateOfUnruled(bet: BetRow, userId: string, isPlaying: boolean): Fate {
  if (bet.judgeId === userId) return "handed_back";
  // Once betting has closed, only a judge may cancel their bet.
  if (bet.creatorId === userId && !(bet.judgeId && bet.status === "pending")) return "cancelled";
  if (isPlaying) return "staked";
  return bet.opponentId === userId ? "declined" : "untouched";
}

/** What a person's deleting their account does to a bet of theirs that is not final. */
function fateOf(bet: BetRow, userId: string, own: ParticipantRow | null | undefined): Fate {
  if (isUnruled(bet)) return fateOfUnruled(bet, userId, !!own);
  if (bet.status === "disputed") return "disputed";
  return own && mayObject(bet, own.outcome) && !own.accepted ? "accepted" : "held";
}

async function unfinishedBetsOf(db: Db, userId: string): Promise<(BetRow & { fate: Fate })[]> {
  const rows = await db
    .select({ bet: bets, own: participants })
    .from(bets)
    .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, userId)))
    .where(and(involving(userId), isNull(bets.finalAt)))
    .orderBy(desc(bets.createdAt));
  return rows.map(({ bet, own }) => ({ ...bet, fate: fateOf(bet, userId, own) }));
}

export async function previewAccountDeletion(db: Db, userId: string): Promise<DeletionPreview["bets"]> {
  const unfinished = await unfinishedBetsOf(db, userId);
  return betFates.flatMap((fate) => {
    const questions = unfinished.filter((bet) => bet.fate === fate).map(({ question }) => question);
    return questions.length > 0
      ? { fate, count: questions.length, questions: questions.slice(0, NAMED_IN_PREVIEW) }
      : [];
  });
}

async function settleForDeleted(locked: LockedBet, userId: string): Promise<void> {
  await applyDueSteps(locked);
  if (locked.bet.finalAt) return;
  const fate = fateOf(locked.bet, userId, await findParticipant(locked, userId));
  if (fate === "cancelled") await cancelAndRefund(locked, { cause: "creator_left" });
  if (fate === "handed_back") await removeJudge(locked);
  if (fate === "declined") await cancelAndRefund(locked, { cause: "declined" });
  if (fate === "accepted") await acceptAs(locked, userId);
  if (fate === "disputed") await stopWaitingForDeleted(locked);
}

/** Settles what would otherwise wait for someone who has just been marked deleted. Their bets must be locked. */
export async function settleBetsOf(tx: Db, deps: Deps, userId: string): Promise<void> {
  const ids = (await unfinishedBetsOf(tx, userId)).filter(({ fate }) => fate !== "staked").map(({ id }) => id);
  // All wallets are locked at once, in order. Locking them bet by bet could deadlock with another settlement.
  const players = await tx
    .selectDistinct({ id: participants.userId })
    .from(participants)
    .where(isAmong(participants.betId, ids));
  await lockWallets(tx, [userId, ...players.map(({ id }) => id)]);
  for (const id of ids) await settleForDeleted(await lockBet(tx, deps, id), userId);
}

/** A new version makes every screen, embed and chat card read the bet's names again. Returns the bets' ids. */
export async function anonymiseBetsOf(tx: Db, userId: string): Promise<string[]> {
  const changed = await rowsOf<{ id: string; version: number }>(
    tx,
    sql`with changed as (update bets set version = version + 1 where ${involving(userId)} returning id, version)
      insert into bet_events (bet_id, version, kind, created_at) select id, version, 'anonymised', ${dbNow} from changed
      returning bet_id as id, version`,
  );
  await hint(tx, changed);
  return changed.map(({ id }) => id);
}
