import { pgTable, text } from "drizzle-orm/pg-core";

/** What a user typed for a deposit or withdrawal. It is kept out of the immutable ledger so that it can be erased. */
export const transferDetails = pgTable("transfer_details", {
  transferId: text("transfer_id").primaryKey(),
  method: text("method").notNull(),
  account: text("account"),
  notes: text("notes"),
});
