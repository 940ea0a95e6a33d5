import { eq, or, sql } from "drizzle-orm";
import { type BetPick, kindOf } from "../../contract/kinds/kinds.ts";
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
import { rememberRecent } from "../../platform/remember-recent.ts";
import { canJoin } from "../access.ts";
import { befriendInviter } from "../invitations/inviter.ts";
import { bettingClosed, noSuchBet, requireValidPick } from "../refusals.ts";
import { type BetRow, bets, participants } from "../tables.ts";
import { changeBet } from "./change-bet.ts";
import { findParticipant, isParticipant, recordChange } from "./locked-bet.ts";
import { canUndo, undoUntil } from "./status-and-times.ts";

/*
 * Joining is the one hot write. A bet's terms never change, so the pick is checked here, without a lock. What must be
 * atomic (still open, not yet joined, enough money) is `join_bets` in `drizzle/functions.sql`, in one round trip.
 */

const { placeholder } = sql;

type BetToJoin = Pick<BetRow, "id" | "kind" | "terms" | "stakeCents">;

const BETS_REMEMBERED = 5000;

const termsStatement = preparedOnce((db) =>
  db
    .select({ id: bets.id, kind: bets.kind, terms: bets.terms, stakeCents: bets.stakeCents })
    .from(bets)
    .where(or(eq(bets.id, placeholder("idOrCode")), eq(bets.shareCode, placeholder("idOrCode"))))
    .prepare("bet_terms"),
);

const recentTerms = rememberRecent<BetToJoin>(BETS_REMEMBERED);

/** Only a bet's first join pays for this look-up, since nothing that it reads can change what a pick means. */
const readTerms = (db: Db, idOrCode: string): Promise<BetToJoin> =>
  recentTerms(idOrCode, async () => {
    const [bet] = await termsStatement(db).execute({ idOrCode });
    if (!bet) throw noSuchBet();
    return bet;
  });

const joinsAsJson = sql`${placeholder("joins")}::text::json`;

/** Asked in the join's own statement, because who may join can change at any time. */
const areAllAdmitted = sql`not exists (select from json_to_recordset(${joinsAsJson}) as j ("betId" text, "userId" text)
  where (select ${canJoin(sql`j."userId"`)} from bets where bets.id = j."betId") is not true)`;

const joinStatement = preparedOnce((db) =>
  db
    .select({
      version: sql<number>`version`,
      pick: sql<BetPick>`pick`,
      joinedAt: sql`joined_at`.mapWith(participants.joinedAt),
      deadline: sql`deadline`.mapWith(bets.deadline),
      availableCents: sql`available_cents`.mapWith(Number),
    })
    .from(
      sql`join_bets(${joinsAsJson}, ${areAllAdmitted}, ${sql.raw(String(limits.participants))}, ${placeholder("lockTimeoutMs")})`,
    )
    .prepare("join_bets"),
);

/** By the code that `join_bets` raises. */
const refusals: Record<string, (detail: string) => Refusal> = {
  idempotency_mismatch: idempotencyMismatch,
  not_found: noSuchBet,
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

function throwRefusal(error: unknown): never {
  const fault = databaseFault(error);
  throw refusals[fault?.message ?? ""]?.(fault?.detail ?? "") ?? error;
}

interface Join {
  bet: BetToJoin;
  userId: string;
  pick: BetPick;
  idempotency?: Idempotency;
}

const joins = writeTogether({
  keyOf: ({ userId }: Join) => userId,
  write(db, group, lockTimeoutMs) {
    const rows = group.map(({ bet, userId, pick, idempotency }) => ({
      betId: bet.id,
      userId,
      pick,
      counter: kindOf(bet).optionOf(pick),
      stakeCents: bet.stakeCents,
      transferId: newTransferId(),
      key: idempotency?.key,
      hash: idempotency?.requestHash,
    }));
    return joinStatement(db).execute({ joins: JSON.stringify(rows), lockTimeoutMs });
  },
});

/** Joins the creator, in the transaction that creates the bet. */
export async function joinOwnBet(tx: Db, bet: BetToJoin, userId: string, pick: BetPick): Promise<void> {
  requireValidPick(bet, pick, "optionIndex");
  await joins.alone(tx, { bet, userId, pick }).catch(throwRefusal);
}

export async function joinBet(
  { deps, caller: { userId }, idempotency }: Action,
  idOrCode: string,
  pick: BetPick,
  befriend = false,
): Promise<JoinReceipt> {
  const bet = await readTerms(deps.db, idOrCode);
  requireValidPick(bet, pick, "optionIndex");

  const join = { bet, userId, pick, idempotency };
  const joinAndBefriend = () =>
    deps.db.transaction(async (tx) => {
      const joined = await joins.alone(tx, join);
      await befriendInviter(tx, deps, bet.id, userId);
      return joined;
    });
  const joined = await (befriend ? joinAndBefriend() : joins.together(deps.db, join)).catch(throwRefusal);
  deps.live.hintSoon([{ id: bet.id, version: joined.version }, { id: userId }]);
  return {
    betId: bet.id,
    optionIndex: kindOf(bet).optionOf(joined.pick) ?? -1,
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

    const { pick, stakeCents } = participant;
    const option = kindOf(bet).optionOf(pick);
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
        pickCounts: bet.pickCounts.map((count, index) => (index === option ? count - 1 : count)),
      },
    );
  });
}
