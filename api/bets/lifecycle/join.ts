import { sql } from "drizzle-orm";
import { limits } from "../../contract/limits.ts";
import { dollarsFromCents, formatCents } from "../../contract/money.ts";
import type { Bet, JoinReceipt } from "../../contract/schemas/bets.ts";
import { lockWallets, newTransferId, transfer } from "../../ledger/ledger.ts";
import { type Db, preparedOnce } from "../../platform/database/database.ts";
import { databaseFault } from "../../platform/database/faults.ts";
import { writeTogether } from "../../platform/database/write-together.ts";
import { conflict, type Refusal } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { type Idempotency, idempotencyMismatch } from "../../platform/idempotency.ts";
import { bettingClosed, noSuchBet, noSuchOption } from "../refusals.ts";
import { bets, participants } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { findParticipant, participantNamed, record } from "./locked-bet.ts";
import { canUndo, undoUntil } from "./rules.ts";

const { placeholder } = sql;

/** Joining is the one hot write, so its rules run in the database, in one round trip: see `join_bets` in `drizzle/`. */
const joinStatement = preparedOnce((db) =>
  db
    .select({
      betId: sql<string>`bet_id`,
      version: sql<number>`version`,
      optionIndex: sql<number>`option_index`,
      joinedAt: sql`joined_at`.mapWith(participants.joinedAt),
      deadline: sql`deadline`.mapWith(bets.deadline),
      availableCents: sql`available_cents`.mapWith(Number),
    })
    .from(
      sql`join_bets(${placeholder("joins")}::text::json, ${sql.raw(String(limits.participants))}, ${placeholder("lockTimeoutMs")})`,
    )
    .prepare("join_bets"),
);

const refusals: Record<string, (detail: string) => Refusal> = {
  idempotency_mismatch: idempotencyMismatch,
  not_found: noSuchBet,
  no_such_option: () => noSuchOption("optionIndex"),
  bet_closed: bettingClosed,
  already_joined: () => conflict("already_joined", "You have already joined this bet."),
  bet_full: () =>
    conflict("bet_full", `This bet is full: at most ${limits.participants.toLocaleString("en-US")} can join.`),
  insufficient_funds: (detail) => {
    const [stake, available] = detail.split(" ").map((cents) => formatCents(Number(cents)));
    return conflict(
      "insufficient_funds",
      `Insufficient funds: the stake is ${stake} and you have ${available} to spend.`,
    );
  },
};

interface Pick {
  idOrCode: string;
  userId: string;
  optionIndex: number;
  idempotency?: Idempotency;
}

const joins = writeTogether({
  keyOf: ({ userId }: Pick) => userId,
  write(db, picks, lockTimeoutMs) {
    const rows = picks.map(({ idOrCode, userId, optionIndex, idempotency }) => {
      const [key, hash] = [idempotency?.key, idempotency?.requestHash];
      return { idOrCode, userId, optionIndex, transferId: newTransferId(), key, hash };
    });
    return joinStatement(db).execute({ joins: JSON.stringify(rows), lockTimeoutMs });
  },
});

function refuse(error: unknown): never {
  const fault = databaseFault(error);
  throw refusals[fault?.message ?? ""]?.(fault?.detail ?? "") ?? error;
}

/** A join as a part of a larger transaction. */
export async function placeStake(tx: Db, pick: Pick): Promise<void> {
  await joins.alone(tx, pick).catch(refuse);
}

export async function joinBet(
  { deps, caller, idempotency }: Action,
  idOrCode: string,
  optionIndex: number,
): Promise<JoinReceipt> {
  const joined = await joins
    .together(deps.db, { idOrCode, userId: caller.userId, optionIndex, idempotency })
    .catch(refuse);
  deps.live.hintSoon([{ id: joined.betId, version: joined.version }, { id: caller.userId }]);
  return {
    betId: joined.betId,
    optionIndex: joined.optionIndex,
    undoUntil: undoUntil(joined.joinedAt, joined.deadline).toISOString(),
    availableBalance: dollarsFromCents(joined.availableCents),
  };
}

export function leaveBet(action: Action, idOrCode: string): Promise<Bet> {
  const { userId } = action.caller;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now } = locked;
    const participant = await findParticipant(locked, userId);
    if (!participant) throw conflict("not_joined", "You have not joined this bet.");
    if (bet.status !== "active") throw bettingClosed();
    if (!canUndo(bet, participant.joinedAt, now)) {
      throw conflict("undo_expired", "A pick can be undone for 60 seconds. Yours is final now.");
    }

    const { optionIndex, stakeCents } = participant;
    const wallet = (await lockWallets(tx, [userId]))(userId);
    await transfer(tx, [
      { kind: "refund", from: bet.escrowAccount, to: wallet.available, amountCents: stakeCents, reference: bet.id },
    ]);
    await tx.delete(participants).where(participantNamed(bet, userId));
    await record(
      locked,
      { kind: "left", actorId: userId, optionIndex },
      {
        participantCount: bet.participantCount - 1,
        pickCounts: bet.pickCounts.map((count, index) => (index === optionIndex ? count - 1 : count)),
      },
    );
  });
}
