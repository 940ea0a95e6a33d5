import { sql } from "drizzle-orm";
import { boolean, index, pgTable, text } from "drizzle-orm/pg-core";
import { users } from "../accounts/tables.ts";
import type { WebhookEvent } from "../contract/vocabulary.ts";
import { groups } from "../groups/tables.ts";
import { createdAt, moment } from "../platform/database/columns.ts";

export const webhooks = pgTable(
  "webhooks",
  {
    id: text("id").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    /** Null for the bets that its owner creates. */
    groupId: text("group_id").references(() => groups.id),
    url: text("url").notNull(),
    events: text("events").array().$type<WebhookEvent[]>().notNull(),
    sealedSecret: text("sealed_secret").notNull(),
    /** The first failure since the last success. */
    failingSince: moment("failing_since"),
    isOff: boolean("is_off").notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    index("webhooks_user").on(table.userId),
    // Whose bets it follows. A join finds out with one look-up in this index that there is nothing to queue.
    index("webhooks_source").on(sql`coalesce(group_id, user_id)`),
  ],
);
export type WebhookRow = typeof webhooks.$inferSelect;
