import { sql } from "drizzle-orm";
import { bigint, check, index, pgTable, text } from "drizzle-orm/pg-core";
import type { TransactionType } from "../contract/vocabulary.ts";
import { bigNumber, createdAt } from "../platform/database/columns.ts";

/** Where play money comes from and fees go. They have no row, so no request waits for a lock on them. */
export const MINT = -1;
export const FEES = -2;

export type AccountKind = "available" | "held" | "escrow";

/** A release and a merge move money between one person's accounts, so their statement shows neither. */
export type TransferKind = TransactionType | "release" | "merge";

/** A balance starts at zero and is changed by the trigger on `transfers` alone. */
export const ledgerAccounts = pgTable(
  "ledger_accounts",
  {
    id: bigint("id", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    ownerId: text("owner_id").notNull(),
    kind: text("kind").$type<AccountKind>().notNull(),
    balanceCents: bigNumber("balance_cents").notNull().default(0),
    /** Set on a wallet's account once it has been emptied into another, and stays for its history alone. */
    mergedInto: bigNumber("merged_into"),
  },
  (table) => [
    index("ledger_accounts_owner").on(table.ownerId, table.kind),
    check("ledger_accounts_never_negative", sql`${table.balanceCents} >= 0`),
    check("ledger_accounts_merged_is_empty", sql`${table.mergedInto} is null or ${table.balanceCents} = 0`),
  ],
);

/** Never updated and never deleted: triggers refuse both. */
export const transfers = pgTable(
  "transfers",
  {
    id: text("id").primaryKey(),
    sequence: bigint("sequence", { mode: "number" }).notNull().generatedByDefaultAsIdentity(),
    kind: text("kind").$type<TransferKind>().notNull(),
    fromAccount: bigNumber("from_account").notNull(),
    toAccount: bigNumber("to_account").notNull(),
    amountCents: bigNumber("amount_cents").notNull(),
    /** What caused it, as an id that the ledger does not look into. */
    reference: text("reference"),
    createdAt: createdAt(),
  },
  (table) => [
    index("transfers_from").on(table.fromAccount, table.sequence),
    index("transfers_to").on(table.toAccount, table.sequence),
    check("transfers_amount", sql`${table.amountCents} > 0 or (${table.amountCents} = 0 and ${table.kind} = 'loss')`),
    check("transfers_two_accounts", sql`${table.fromAccount} <> ${table.toAccount}`),
  ],
);
