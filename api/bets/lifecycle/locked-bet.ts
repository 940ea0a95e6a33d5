import { and, eq, type SQL } from "drizzle-orm";
import type { BetEventKind } from "../../contract/schemas/timeline.ts";
import { readClock } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { hint } from "../../platform/live/hints.ts";
import { noSuchBet } from "../refusals.ts";
import { type BetRow, betEvents, bets, type ParticipantRow, participants } from "../tables.ts";
import { everyoneIn } from "./notify-players.ts";
import { nextDueAt } from "./rules.ts";

/** A bet that this transaction alone may change. `record` keeps `bet` current. */
export interface LockedBet {
  tx: Db;
  /** Without `db`: inside a transaction, only `tx` may be used. */
  deps: Omit<Deps, "db">;
  /** Read after the lock was granted, so a long wait for it cannot smuggle a change past a deadline. */
  now: Date;
  bet: BetRow;
}

export interface BetEvent {
  kind: BetEventKind;
  actorId?: string;
  optionIndex?: number | null;
}

export const isBetId = (idOrCode: string): boolean => idOrCode.startsWith("bet_");

/** Wherever a bet's id is taken, so is its share code. */
export const betNamed = (idOrCode: string): SQL => eq(isBetId(idOrCode) ? bets.id : bets.shareCode, idOrCode);

export async function lockBet(tx: Db, deps: Deps, idOrCode: string): Promise<LockedBet> {
  const [bet] = await tx.select().from(bets).where(betNamed(idOrCode)).for("no key update");
  if (!bet) throw noSuchBet();
  return { tx, deps, bet, now: await readClock(tx) };
}

/** Every change makes a new version, with its event row, and resets the bet's clock. */
export async function record(locked: LockedBet, event: BetEvent, changes: Partial<BetRow> = {}): Promise<void> {
  const { tx, bet, now } = locked;
  const values = { ...changes, version: bet.version + 1, dueAt: nextDueAt({ ...bet, ...changes }) };
  await tx.update(bets).set(values).where(eq(bets.id, bet.id));
  await tx.insert(betEvents).values({ ...event, betId: bet.id, version: values.version, createdAt: now });
  // A new status moves the bet between lists, where it may not have been on screen.
  const listers = changes.status ? await everyoneIn(locked) : [];
  await hint(tx, [{ id: bet.id, version: values.version }, ...listers]);
  locked.bet = { ...bet, ...values };
}

export const participantNamed = (bet: BetRow, userId: string): SQL | undefined =>
  and(eq(participants.betId, bet.id), eq(participants.userId, userId));

export async function findParticipant({ tx, bet }: LockedBet, userId: string): Promise<ParticipantRow | undefined> {
  const [participant] = await tx.select().from(participants).where(participantNamed(bet, userId));
  return participant;
}
