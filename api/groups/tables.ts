import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { users } from "../accounts/tables.ts";
import type { GroupRole } from "../contract/vocabulary.ts";
import { createdAt, moment } from "../platform/database/columns.ts";

export const groups = pgTable(
  "groups",
  {
    id: text("id").primaryKey(),
    code: text("code").notNull().unique(),
    inviteCode: text("invite_code").notNull().unique(),
    name: text("name").notNull(),
    isPublic: boolean("is_public").notNull().default(false),
    membersOnly: boolean("members_only").notNull().default(false),
    onlyOrganisersCreate: boolean("only_organisers_create").notNull().default(false),
    holdHours: integer("hold_hours"),
    /** The row stays, without its name or members, so that bets that were for members only do not open to all. */
    deletedAt: moment("deleted_at"),
    createdAt: createdAt(),
  },
  (table) => [check("groups_public_or_members_only", sql`not (${table.isPublic} and ${table.membersOnly})`)],
);
export type GroupRow = typeof groups.$inferSelect;

const groupId = () =>
  text("group_id")
    .notNull()
    .references(() => groups.id);

const userId = () =>
  text("user_id")
    .notNull()
    .references(() => users.id);

export const groupMembers = pgTable(
  "group_members",
  {
    groupId: groupId(),
    userId: userId(),
    role: text("role").$type<GroupRole>().notNull(),
    muted: boolean("muted").notNull().default(false),
    joinedAt: moment("joined_at").notNull().default(sql`potluck_now()`),
  },
  (table) => [primaryKey({ columns: [table.groupId, table.userId] }), index("group_members_user").on(table.userId)],
);

/** People who may not join again. */
export const groupBars = pgTable("group_bars", { groupId: groupId(), userId: userId() }, (table) => [
  primaryKey({ columns: [table.groupId, table.userId] }),
  index("group_bars_user").on(table.userId),
]);

export const seasons = pgTable(
  "seasons",
  {
    id: text("id").primaryKey(),
    groupId: groupId(),
    name: text("name").notNull(),
    startedAt: moment("started_at").notNull().default(sql`potluck_now()`),
    endedAt: moment("ended_at"),
  },
  (table) => [
    index("seasons_group").on(table.groupId, table.startedAt),
    uniqueIndex("seasons_current").on(table.groupId).where(sql`${table.endedAt} is null`),
  ],
);
export type SeasonRow = typeof seasons.$inferSelect;

/** The members at a season's end, whom its table lists whoever leaves or joins later. */
export const seasonMembers = pgTable(
  "season_members",
  {
    seasonId: text("season_id")
      .notNull()
      .references(() => seasons.id),
    userId: userId(),
  },
  (table) => [primaryKey({ columns: [table.seasonId, table.userId] }), index("season_members_user").on(table.userId)],
);
