import { type SQL, sql } from "drizzle-orm";
import { check, index, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { users } from "../accounts/tables.ts";
import { comments } from "../bets/comments/tables.ts";
import { bets } from "../bets/tables.ts";
import type { HostAction } from "../contract/vocabulary.ts";
import { bigNumber, createdAt } from "../platform/database/columns.ts";

/** What hosts did. A row holds ids alone, so it keeps none of the words that were taken down. It is never deleted. */
export const hostLog = pgTable(
  "host_log",
  {
    place: bigNumber("place").primaryKey().generatedAlwaysAsIdentity(),
    /** Null for the command line. */
    hostId: text("host_id").references(() => users.id),
    action: text("action").$type<HostAction>().notNull(),
    /** Whom it was done to, or whose bet or comment it was. */
    personId: text("person_id").references(() => users.id),
    betId: text("bet_id"),
    createdAt: createdAt(),
  },
  (table) => [index("host_log_host").on(table.hostId), index("host_log_person").on(table.personId)],
);

/** The id of the bet, comment or person that a row of `reports` is about. */
export const reportSubject: SQL<string> = sql`coalesce(bet_id, comment_id, person_id)`;

/** Reports that wait for a host. Those about one thing are handled together, and then deleted. */
export const reports = pgTable(
  "reports",
  {
    reporterId: text("reporter_id")
      .notNull()
      .references(() => users.id),
    betId: text("bet_id").references(() => bets.id),
    commentId: text("comment_id").references(() => comments.id, { onDelete: "cascade" }),
    /** Set when it is their name that is reported. */
    personId: text("person_id").references(() => users.id),
    reason: text("reason").notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    check("reports_one_subject", sql`num_nonnulls(bet_id, comment_id, person_id) = 1`),
    uniqueIndex("reports_once").on(table.reporterId, reportSubject),
    index("reports_comment").on(table.commentId),
    index("reports_person").on(table.personId),
  ],
);
