import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import type { ChatPlatform } from "../contract/vocabulary.ts";
import { groups } from "../groups/tables.ts";
import { createdAt, moment } from "../platform/database/columns.ts";

/** Every row here belongs to one server or workspace, so that leaving it can erase them all. */
const space = () => ({
  platform: text("platform").$type<ChatPlatform>().notNull(),
  spaceId: text("space_id").notNull(),
});

/** The servers and workspaces in which each chat identity has been seen. */
export const chatMembers = pgTable(
  "chat_members",
  {
    ...space(),
    /** Matches `identities.subject`, where the provider is the platform. */
    subject: text("subject").notNull(),
    platformUserId: text("platform_user_id").notNull(),
    /** The workspace that a Slack user belongs to, once Slack has said. It differs from `spaceId` by Slack Connect. */
    homeSpaceId: text("home_space_id"),
    name: text("name").notNull(),
    /** The time zone that the platform last reported. */
    timeZone: text("time_zone"),
  },
  (table) => [
    primaryKey({ columns: [table.platform, table.subject, table.spaceId] }),
    index("chat_members_user").on(table.platform, table.platformUserId),
  ],
);

export const chatCards = pgTable(
  "chat_cards",
  {
    id: text("id").primaryKey(),
    ...space(),
    channelId: text("channel_id").notNull(),
    messageId: text("message_id").notNull(),
    /** Empty for a card that is a message of the bot's own. */
    unfurlUrl: text("unfurl_url").notNull(),
    betId: text("bet_id").notNull(),
    shownVersion: integer("shown_version").notNull(),
    /** The key of the last announcement that was posted, or that was skipped as not needed. */
    announced: text("announced"),
    /** The version of a pool up to which its rounds' last calls and winners have been announced. */
    roundsToldVersion: integer("rounds_told_version").notNull().default(0),
    /** The ids of the announcements posted under the card. They quote the bet, so a take-down must edit them too. */
    replyIds: text("reply_ids").array().notNull().default([]),
    leasedUntil: moment("leased_until"),
    /** The card shows a final bet, so the hourly check skips it until `reopenCardsOf` clears this. */
    isSettled: boolean("is_settled").notNull().default(false),
    /** The card needs a redraw or an announcement. Only cards with this flag are leased. */
    isBehind: boolean("is_behind").notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    unique("chat_cards_place").on(table.platform, table.spaceId, table.channelId, table.messageId, table.unfurlUrl),
    index("chat_cards_bet").on(table.betId),
    index("chat_cards_following").on(table.platform).where(sql`not ${table.isSettled}`),
    index("chat_cards_behind").on(table.platform).where(sql`${table.isBehind}`),
  ],
);
export type CardRow = typeof chatCards.$inferSelect;

/** The bets that were posted in a space while open. They count in its standings, even after their cards are deleted. */
export const chatBets = pgTable("chat_bets", { ...space(), betId: text("bet_id").notNull() }, (table) => [
  primaryKey({ columns: [table.platform, table.spaceId, table.betId] }),
]);

/** The channels that are tied to a group. A row whose group has been deleted ties nothing. */
export const chatChannels = pgTable(
  "chat_channels",
  {
    ...space(),
    channelId: text("channel_id").notNull(),
    groupId: text("group_id")
      .notNull()
      .references(() => groups.id),
  },
  (table) => [
    primaryKey({ columns: [table.platform, table.spaceId, table.channelId] }),
    index("chat_channels_group").on(table.groupId),
  ],
);

/** The cards that a channel is owed. A row is written with its bet, and deleted when the card is saved. */
export const chatPosts = pgTable(
  "chat_posts",
  {
    id: text("id").primaryKey(),
    ...space(),
    channelId: text("channel_id").notNull(),
    betId: text("bet_id").notNull(),
    leasedUntil: moment("leased_until"),
    createdAt: createdAt(),
  },
  (table) => [unique("chat_posts_place").on(table.betId, table.platform, table.spaceId, table.channelId)],
);

/** A draft is JSON stored as text, since `jsonb` refuses some characters that people can type. */
export const chatDrafts = pgTable("chat_drafts", {
  id: text("id").primaryKey(),
  ...space(),
  draft: text("draft").notNull(),
  createdAt: createdAt(),
});

export const chatInstallations = pgTable(
  "chat_installations",
  { ...space(), sealed: text("sealed").notNull() },
  (table) => [primaryKey({ columns: [table.platform, table.spaceId] })],
);

/** The spaces that removed the bot lately. At `expiresAt` a space is erased, or only this row if the bot is back. */
export const chatRemovals = pgTable(
  "chat_removals",
  { ...space(), isBack: boolean("is_back").notNull().default(false), expiresAt: moment("expires_at").notNull() },
  (table) => [primaryKey({ columns: [table.platform, table.spaceId] })],
);
