import { pgTable, text } from "drizzle-orm/pg-core";

/** What a user typed for a deposit or withdrawal. It is kept out of the immutable ledger so that it can be erased. */
export const transferDetails = pgTable("transfer_details", {
  transferId: text("transfer_id").primaryKey(),
  method: text("method").notNull(),
  account: text("account"),
  notes: text("notes"),
});

/** The reference of the withdrawal by which a merge takes back top-ups. */
export const OVER_TOP_UP_LIMIT = "top_up_limit";
