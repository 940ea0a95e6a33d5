import { and, eq, type SQL, sql } from "drizzle-orm";
import type { BetPick, BetResult } from "../../contract/kinds/kind.ts";
import type { BetEventKind } from "../../contract/schemas/timeline.ts";
import type { GroupRole, NotificationKind, WebhookEvent } from "../../contract/vocabulary.ts";
import { roleIn } from "../../groups/access.ts";
import { memberIds } from "../../groups/manage.ts";
import { later, readClock } from "../../platform/database/clock.ts";
import { type Db, onlyRow, rowsOf } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { hint } from "../../platform/live/hints.ts";
import { readableBet } from "../access.ts";
import { noSuchBet } from "../refusals.ts";
import { type BetRow, betEvents, bets, type ParticipantRow, participants } from "../tables.ts";
import { nextDueAt } from "./status-and-times.ts";

/** A bet that this transaction alone may change. `recordChange` keeps `bet` current. */
export interface LockedBet {
  tx: Db;
  /** Without `db`: inside a transaction, only `tx` may be used. */
  deps: Omit<Deps, "db">;
  /** Read after the lock was granted, so a long wait for it cannot smuggle a change past a deadline. */
  now: Date;
  bet: BetRow;
}

interface BetEvent {
  kind: BetEventKind;
  actorId?: string;
  answer?: BetPick | BetResult | null;
}

async function lockWhere(tx: Db, deps: Deps, which: SQL): Promise<LockedBet> {
  const [bet] = await tx.select().from(bets).where(which).for("no key update");
  if (!bet) throw noSuchBet();
  return { tx, deps, bet, now: await readClock(tx) };
}

/** For the host's commands and the server's own work, which may reach any bet. */
export const lockBet = (tx: Db, deps: Deps, betId: string): Promise<LockedBet> =>
  lockWhere(tx, deps, eq(bets.id, betId));

/** For a caller, who reaches only the bets that they may read. */
export const lockBetAs = (tx: Db, deps: Deps, userId: string, idOrCode: string): Promise<LockedBet> =>
  lockWhere(tx, deps, readableBet(userId, idOrCode));

/** `bet.joined` is queued by `join_bets`. */
const webhookEventOf: Partial<Record<BetEventKind, WebhookEvent>> = {
  created: "bet.created",
  closed: "bet.closed",
  ruled: "bet.ruled",
  disputed: "bet.disputed",
  finalized: "bet.final",
  cancelled: "bet.cancelled",
  results_entered: "pool.results",
};

/** Stores an event, and puts it in the outbox for each webhook that wants it. */
export async function insertEvent(tx: Db, event: typeof betEvents.$inferInsert): Promise<void> {
  await tx.insert(betEvents).values(event);
  const type = webhookEventOf[event.kind];
  if (type) await tx.execute(sql`select queue_webhooks(array[${event.betId}::text], ${type})`);
}

/** Saves a change as the bet's next version, with its event and its live hint, and works out when it is next due. */
export async function recordChange(locked: LockedBet, event: BetEvent, changes: Partial<BetRow> = {}): Promise<void> {
  const { tx, bet, now } = locked;
  const values = { ...changes, version: bet.version + 1, dueAt: nextDueAt({ ...bet, ...changes }) };
  await tx.update(bets).set(values).where(eq(bets.id, bet.id));
  await insertEvent(tx, { ...event, betId: bet.id, version: values.version, createdAt: now });
  // A new status or judge moves the bet into other lists, so people who are not watching this bet must hear of it too.
  const people = changes.status || "judgeId" in changes ? await everyoneIn(locked) : [];
  // A result changes a group's table for all of its members.
  const changesTable = "result" in changes || "isLeftOut" in changes;
  const members = bet.groupId && changesTable ? await memberIds(tx, bet.groupId) : [];
  await hint(tx, [{ id: bet.id, version: values.version }, ...new Set([...people, ...members])]);
  locked.bet = { ...bet, ...values };
}

export const isParticipant = (bet: BetRow, userId: string): SQL | undefined =>
  and(eq(participants.betId, bet.id), eq(participants.userId, userId));

export async function findParticipant({ tx, bet }: LockedBet, userId: string): Promise<ParticipantRow | undefined> {
  const [participant] = await tx.select().from(participants).where(isParticipant(bet, userId));
  return participant;
}

/** Null for an outsider, and where the bet is in no group. */
export async function groupRoleOf({ tx, bet }: LockedBet, userId: string): Promise<GroupRole | null> {
  if (!bet.groupId) return null;
  return onlyRow(await rowsOf<{ role: GroupRole | null }>(tx, sql`select ${roleIn(bet.groupId, userId)} as role`)).role;
}

export async function playerIds({ tx, bet }: LockedBet): Promise<string[]> {
  const rows = await tx
    .select({ userId: participants.userId })
    .from(participants)
    .where(eq(participants.betId, bet.id));
  return rows.map(({ userId }) => userId);
}

/** The creator, the players, whoever rules, and a challenge's opponent. */
export async function everyoneIn(locked: LockedBet): Promise<string[]> {
  const { creatorId, judgeId, standInId, opponentId } = locked.bet;
  return [...new Set([creatorId, ...(await playerIds(locked)), judgeId, standInId, opponentId])].filter(
    (id) => id !== null,
  );
}

/** Notifies `to`, by default everyone in the bet. Call it after the money has moved, as it records each one's payout. */
export async function notifyPlayers(
  locked: LockedBet,
  kind: NotificationKind,
  { actorId, to }: { actorId?: string; to?: string[] } = {},
): Promise<void> {
  const { deps, tx, bet } = locked;
  await deps.notify(tx, { kind, actorId, betId: bet.id, to: to ?? (await everyoneIn(locked)) });
}

export const resultExpectedAt = ({ deps }: LockedBet, resolveBy: Date): Partial<BetRow> => ({
  resolveBy,
  refundAt: later(resolveBy, deps.settings.resolveGraceMs),
});
