import { readPerson } from "../accounts/people.ts";
import type { UserRow } from "../accounts/tables.ts";
import { depositFee, formatCents } from "../contract/money.ts";
import type { Deposit, Transaction, Wallet, Withdrawal } from "../contract/schemas/wallet.ts";
import { type LockedWallet, lockWallets, type Move, newTransferId, transfer } from "../ledger/ledger.ts";
import { FEES, MINT } from "../ledger/tables.ts";
import { accountChanged } from "../platform/account-changed.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { conflict } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { claimKey } from "../platform/idempotency.ts";
import { readWallet } from "./balances.ts";
import { readTransactions } from "./history.ts";
import { transferDetails } from "./tables.ts";
import { requireRoomFor } from "./top-ups.ts";

interface Receipt {
  transaction: Transaction;
  wallet: Wallet;
}

async function moveFunds(
  { deps: { db }, caller: { userId }, idempotency }: Action,
  details: Omit<typeof transferDetails.$inferInsert, "transferId">,
  decide: (wallet: LockedWallet, transferId: string, tx: Db, person: UserRow) => Promise<Move[]>,
): Promise<Receipt> {
  const id = await db.transaction(async (tx) => {
    const transferId = newTransferId();
    const earlier = await claimKey(tx, idempotency, transferId);
    if (earlier) return earlier;
    const walletOf = await lockWallets(tx, [userId]);
    const person = await readPerson(tx, userId);
    if (person.deletedAt) throw accountChanged();
    await transfer(tx, await decide(walletOf(userId), transferId, tx, person));
    await tx.insert(transferDetails).values({ ...details, transferId });
    return transferId;
  });
  return {
    transaction: onlyRow(await readTransactions(db, userId, { id, limit: 1 })),
    wallet: await readWallet(db, userId),
  };
}

export function depositFunds(action: Action, { amount, method }: Deposit): Promise<Receipt> {
  const feeCents = depositFee(amount);
  return moveFunds(action, { method }, async ({ available }, id, tx, person) => {
    await requireRoomFor(tx, action.deps.settings, person, amount);
    const deposit: Move = { id, kind: "deposit", from: MINT, to: available, amountCents: amount };
    const fee: Move = { kind: "fee", from: available, to: FEES, amountCents: feeCents, reference: id };
    return feeCents > 0 ? [deposit, fee] : [deposit];
  });
}

export function withdrawFunds(action: Action, { amount, method, account, notes }: Withdrawal): Promise<Receipt> {
  return moveFunds(action, { method, account, notes: notes || null }, async ({ available, availableCents }, id) => {
    if (amount > availableCents) {
      const message = `Insufficient funds. You can only withdraw up to ${formatCents(availableCents)}.`;
      throw conflict("insufficient_funds", message, "amount");
    }
    return [{ id, kind: "withdrawal", from: available, to: MINT, amountCents: amount }];
  });
}
