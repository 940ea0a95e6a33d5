import { and, eq, isNull, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Cents } from "../contract/money.ts";
import { accountChanged } from "../platform/account-changed.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { hint } from "../platform/live/hints.ts";
import { ledgerAccounts, MINT, type TransferKind, transfers } from "./tables.ts";

export interface Move {
  id?: string;
  kind: TransferKind;
  from: number;
  to: number;
  amountCents: Cents;
  reference?: string;
}

/** A wallet's two accounts, locked until the transaction ends. */
export interface LockedWallet {
  available: number;
  held: number;
  availableCents: Cents;
  heldCents: Cents;
}

export const newTransferId = (): string => newId("txn");

/** Writes the moves in one statement, in order. The database applies them to balances, and refuses an overdraft. */
export async function transfer(tx: Db, moves: readonly Move[]): Promise<void> {
  if (moves.length === 0) return;
  const rows = moves.map((move) => [
    move.id ?? newTransferId(),
    move.kind,
    move.from,
    move.to,
    move.amountCents,
    move.reference,
  ]);
  await tx.execute(sql`
    insert into ${transfers} (id, kind, from_account, to_account, amount_cents, reference)
    select move->>0, move->>1, (move->>2)::bigint, (move->>3)::bigint, (move->>4)::bigint, move->>5
    from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) with ordinality as moves (move, place)
    order by place`);
}

export async function openWallet(tx: Db, ownerId: string, giftCents: Cents): Promise<void> {
  const [available] = await tx
    .insert(ledgerAccounts)
    .values([
      { ownerId, kind: "available" },
      { ownerId, kind: "held" },
    ])
    .returning({ id: ledgerAccounts.id });
  if (available && giftCents > 0) {
    await transfer(tx, [{ kind: "deposit", from: MINT, to: available.id, amountCents: giftCents }]);
  }
}

export async function openEscrow(tx: Db, ownerId: string): Promise<number> {
  return onlyRow(await tx.insert(ledgerAccounts).values({ ownerId, kind: "escrow" }).returning()).id;
}

/**
 * Locks wallets in order of id, all at once, which is what keeps settlements from deadlocking.
 * Lock a bet first, and name every owner that the transaction will touch.
 */
export async function lockWallets(tx: Db, ownerIds: readonly string[]): Promise<(ownerId: string) => LockedWallet> {
  const owners = sql`array(select jsonb_array_elements_text(${JSON.stringify(ownerIds)}::text::jsonb))`;
  const accounts = await tx
    .select()
    .from(ledgerAccounts)
    .where(and(sql`${ledgerAccounts.ownerId} = any(${owners})`, isNull(ledgerAccounts.mergedInto)))
    .orderBy(ledgerAccounts.id)
    .for("no key update");
  // Wallets are locked only to be changed, so this is the one place that tells their owners' screens.
  await hint(tx, ownerIds);
  const byOwner = new Map(accounts.map((account) => [`${account.kind} ${account.ownerId}`, account]));
  return (ownerId) => {
    const available = byOwner.get(`available ${ownerId}`);
    const held = byOwner.get(`held ${ownerId}`);
    if (!available || !held) {
      throw ownerIds.includes(ownerId) ? accountChanged() : new Error("A wallet was used without being locked");
    }
    return {
      available: available.id,
      held: held.id,
      availableCents: available.balanceCents,
      heldCents: held.balanceCents,
    };
  };
}

/** A subquery, so that several balances can be read in one statement and therefore agree. */
export function balanceOf(ownerId: string | SQLWrapper, kind: "available" | "held"): SQL<Cents> {
  const owned = and(eq(ledgerAccounts.ownerId, ownerId), eq(ledgerAccounts.kind, kind));
  return sql`(select coalesce(sum(balance_cents), 0) from ${ledgerAccounts} where ${owned})`.mapWith(Number);
}
