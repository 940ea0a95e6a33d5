import { bigint, boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Outcome } from "../contract/payout.ts";
import type { NotificationKind, NotificationTopic } from "../contract/vocabulary.ts";
import { createdAt } from "../platform/database/columns.ts";

/** The kinds that are about their actor and not a bet's outcome, so they are deleted with the actor's account. */
export const personalKinds: NotificationKind[] = [
  "invited",
  "friend_request",
  "friend_added",
  "challenged",
  "named_judge",
  "group_bet",
  "closing_soon",
  "joined",
  "commented",
];

/** A row holds ids and facts and is worded when read, so a changed or erased name is never shown. */
export const notifications = pgTable(
  "notifications",
  {
    id: text("id").primaryKey(),
    sequence: bigint("sequence", { mode: "number" }).notNull().generatedByDefaultAsIdentity(),
    userId: text("user_id").notNull(),
    kind: text("kind").$type<NotificationKind>().notNull(),
    actorId: text("actor_id"),
    betId: text("bet_id"),
    /** The user's outcome in the bet at the time of the notification. */
    outcome: text("outcome").$type<Outcome>(),
    payoutCents: integer("payout_cents"),
    /** How many people did the same as the actor, at about the same time. */
    otherActors: integer("other_actors").notNull().default(0),
    read: boolean("read").notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    index("notifications_inbox").on(table.userId, table.sequence),
    index("notifications_actor").on(table.actorId),
  ],
);
export type NotificationRow = typeof notifications.$inferSelect;

/** The `place` of the last player whom a bet's creator was told of. Kept apart, since joins keep the bet's row locked. */
export const notifiedJoins = pgTable("notified_joins", {
  betId: text("bet_id").primaryKey(),
  place: integer("place").notNull(),
});

export type Channel = "mail" | "chat" | "push";

/** Notification preferences. A row exists only where a user has changed a default. */
export const notificationSwitches = pgTable(
  "notification_switches",
  {
    userId: text("user_id").notNull(),
    topic: text("topic").$type<NotificationTopic>().notNull(),
    channel: text("channel").$type<Channel>().notNull(),
    isOn: boolean("is_on").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.topic, table.channel] })],
);

/** The site's one pair of VAPID keys. Every subscription is bound to it, so it is stored and backed up with them. */
export const pushKeys = pgTable("push_keys", {
  id: integer("id").primaryKey(),
  publicKey: text("public_key").notNull(),
  privateKey: text("private_key").notNull(),
});
