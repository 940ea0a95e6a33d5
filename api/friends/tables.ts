import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { users } from "../accounts/tables.ts";
import { createdAt, moment } from "../platform/database/columns.ts";

const person = (name: string) =>
  text(name)
    .notNull()
    .references(() => users.id);

/** A friendship is two rows, one from each side, so that either side is found with one index look-up. */
export const friendships = pgTable(
  "friendships",
  { userId: person("user_id"), friendId: person("friend_id"), createdAt: createdAt() },
  (table) => [
    primaryKey({ columns: [table.userId, table.friendId] }),
    index("friendships_friend").on(table.friendId),
    check("friendships_two_people", sql`${table.userId} <> ${table.friendId}`),
  ],
);

/** A row stays after it is answered, to remember when the recipient was last notified. */
export const friendRequests = pgTable(
  "friend_requests",
  {
    fromId: person("from_id"),
    toId: person("to_id"),
    open: boolean("open").notNull(),
    sentAt: moment("sent_at").notNull(),
    toldAt: moment("told_at"),
  },
  (table) => [primaryKey({ columns: [table.fromId, table.toId] }), index("friend_requests_to").on(table.toId)],
);

export const blocks = pgTable(
  "blocks",
  { blockerId: person("blocker_id"), blockedId: person("blocked_id"), createdAt: createdAt() },
  (table) => [primaryKey({ columns: [table.blockerId, table.blockedId] }), index("blocks_blocked").on(table.blockedId)],
);

/** The phone number that a link was made for is not kept. */
export const invitationLinks = pgTable(
  "invitation_links",
  {
    tokenHash: text("token_hash").primaryKey(),
    inviterId: person("inviter_id"),
    usedBy: text("used_by").references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [index("invitation_links_inviter").on(table.inviterId), index("invitation_links_user").on(table.usedBy)],
);
