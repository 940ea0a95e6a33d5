import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, moment } from "../database/columns.ts";

export type DeliveryChannel = "mail" | "chat" | "push" | "webhook";

/**
 * The outbox: everything that Potluck sends out. A row is written in the transaction of the change that it tells of,
 * and holds ids alone, so the message is worded from what is true when it is sent.
 */
export const deliveries = pgTable(
  "deliveries",
  {
    id: text("id").primaryKey(),
    channel: text("channel").$type<DeliveryChannel>().notNull(),
    userId: text("user_id").notNull(),
    /** An email address, or the id of a push subscription or webhook. Empty for wherever the user can be reached. */
    target: text("target").notNull().default(""),
    /** "notification", the name of an account mail, or a webhook's event. */
    kind: text("kind").notNull(),
    /** The notification or bet that it tells of. */
    subjectId: text("subject_id"),
    details: jsonb("details").$type<Record<string, unknown>>(),
    /** When to try next. Null once it is sent, given up or no longer wanted. */
    dueAt: moment("due_at"),
    attempts: integer("attempts").notNull().default(0),
    /** Why the last try failed. Null before the first, and after one that succeeded. */
    failure: text("failure"),
    createdAt: createdAt(),
  },
  (table) => [
    index("deliveries_due").on(table.channel, table.dueAt).where(sql`${table.dueAt} is not null`),
    index("deliveries_recipient").on(table.userId, table.target, table.createdAt),
  ],
);
export type Delivery = typeof deliveries.$inferSelect;
