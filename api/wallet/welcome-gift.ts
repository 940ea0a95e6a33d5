import { and, eq, isNull } from "drizzle-orm";
import type { Cents } from "../contract/money.ts";
import { lockWallets, transfer } from "../ledger/ledger.ts";
import { ledgerAccounts, MINT, transfers } from "../ledger/tables.ts";
import type { Db } from "../platform/database/database.ts";
import type { Settings } from "../platform/settings.ts";
import { transferDetails } from "./tables.ts";

/**
 * How much of this user's welcome gift a merge takes back. Where top-ups are limited, merging guests would otherwise be
 * a way round the limit. The gift is read from the ledger, since `WELCOME_BALANCE` may have changed: it is a wallet's
 * first transfer, and the only deposit with no payment method.
 */
export async function giftToTakeBack(db: Db, settings: Settings, userId: string): Promise<Cents> {
  if (settings.topUps === "on") return 0;
  const [first] = await db
    .select({ kind: transfers.kind, cents: transfers.amountCents, method: transferDetails.method })
    .from(ledgerAccounts)
    .innerJoin(transfers, eq(transfers.toAccount, ledgerAccounts.id))
    .leftJoin(transferDetails, eq(transferDetails.transferId, transfers.id))
    .where(and(eq(ledgerAccounts.ownerId, userId), isNull(ledgerAccounts.mergedInto)))
    .orderBy(transfers.sequence)
    .limit(1);
  return first?.kind === "deposit" && first.method === null ? first.cents : 0;
}

/** Takes no more than is available. Stakes and held winnings stay. */
export async function takeBackGift(tx: Db, userId: string, giftCents: Cents): Promise<void> {
  const wallet = (await lockWallets(tx, [userId]))(userId);
  const amountCents = Math.min(giftCents, wallet.availableCents);
  if (amountCents > 0) await transfer(tx, [{ kind: "withdrawal", from: wallet.available, to: MINT, amountCents }]);
}
