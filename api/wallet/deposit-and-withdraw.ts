import { readPerson } from "../accounts/people.ts";
import { depositFee, formatCents } from "../contract/money.ts";
import type { Deposit, Transaction, Wallet, Withdrawal } from "../contract/schemas/wallet.ts";
import { type LockedWallet, lockWallets, type Move, newTransferId, transfer } from "../ledger/ledger.ts";
import { FEES, MINT } from "../ledger/tables.ts";
import { accountChanged } from "../platform/account-changed.ts";
import { onlyRow } from "../platform/database/database.ts";
import { conflict } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { claimKey } from "../platform/idempotency.ts";
import { readWallet } from "./balances.ts";
import { readTransactions } from "./history.ts";
import { transferDetails } from "./tables.ts";

interface Receipt {
  transaction: Transaction;
  wallet: Wallet;
}

async function moveFunds(
  { deps: { db }, caller: { userId }, idempotency }: Action,
  details: Omit<typeof transferDetails.$inferInsert, "transferId">,
  decide: (wallet: LockedWallet, transferId: string) => Move[],
): Promise<Receipt> {
  const id = await db.transaction(async (tx) => {
    const transferId = newTransferId();
    const earlier = await claimKey(tx, idempotency, transferId);
    if (earlier) return earlier;
    const walletOf = await lockWallets(tx, [userId]);
    if ((await readPerson(tx, userId)).deletedAt) throw accountChanged();
    await transfer(tx, decide(walletOf(userId), transferId));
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
  return moveFunds(action, { method }, ({ available }, id) => {
    const deposit: Move = { id, kind: "deposit", from: MINT, to: available, amountCents: amount };
    const fee: Move = { kind: "fee", from: available, to: FEES, amountCents: feeCents, reference: id };
    return feeCents > 0 ? [deposit, fee] : [deposit];
  });
}

export function withdrawFunds(action: Action, { amount, method, account, notes }: Withdrawal): Promise<Receipt> {
  return moveFunds(action, { method, account, notes: notes || null }, ({ available, availableCents }, id) => {
    if (amount > availableCents) {
      const message = `Insufficient funds. You can only withdraw up to ${formatCents(availableCents)}.`;
      throw conflict("insufficient_funds", message, "amount");
    }
    return [{ id, kind: "withdrawal", from: available, to: MINT, amountCents: amount }];
  });
}
