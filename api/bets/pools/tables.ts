import { sql } from "drizzle-orm";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import type { BetPick, BetTerms, PoolAnswers } from "../../contract/kinds/kind.ts";
import type { QuestionKind } from "../../contract/vocabulary.ts";
import { moment } from "../../platform/database/columns.ts";
import { bets } from "../tables.ts";

/* A pool's rows change only while its bet is locked. */

export const poolQuestions = pgTable(
  "pool_questions",
  {
    betId: text("bet_id")
      .notNull()
      .references(() => bets.id),
    id: integer("id").notNull(),
    question: text("question").notNull(),
    kind: text("kind").$type<QuestionKind>().notNull(),
    terms: jsonb("terms").$type<BetTerms>().notNull(),
    round: text("round"),
    /** Stands for its round in other tables: the id of that round's first question. Those with no round share one. */
    sheet: integer("sheet").notNull(),
    points: integer("points").notNull(),
    deadline: moment("deadline").notNull(),
    /** The deadline, or the earlier moment at which it was given a result or the pool was closed. */
    locksAt: moment("locks_at").notNull(),
    /** The pool's creator moved its deadline. They may know more by now, so they cannot pick on it. */
    barsCreator: boolean("bars_creator").notNull().default(false),
    lastCallAt: moment("last_call_at"),
    result: jsonb("result").$type<BetPick>(),
    /** An organiser gave the result, and so organisers may correct it. */
    stoodIn: boolean("stood_in").notNull().default(false),
    /** The best score that a pick has by that result. */
    bestScore: doublePrecision("best_score"),
  },
  (table) => [
    primaryKey({ columns: [table.betId, table.id] }),
    index("pool_questions_last_call").on(table.lastCallAt).where(sql`${table.lastCallAt} is not null`),
  ],
);
export type QuestionRow = typeof poolQuestions.$inferSelect;

/** One player's picks for one round, so that saving or scoring a round touches one row for each player. */
export const poolSheets = pgTable(
  "pool_sheets",
  {
    betId: text("bet_id").notNull(),
    sheet: integer("sheet").notNull(),
    userId: text("user_id").notNull(),
    picks: jsonb("picks").$type<PoolAnswers>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.betId, table.sheet, table.userId] }),
    index("pool_sheets_user").on(table.userId, table.betId),
  ],
);

/** The `sheet` of the table over all rounds. */
export const OVERALL = -1;

/**
 * The tables, worked out whenever a result changes, so that reading one costs the same with any number of players.
 * Only those with points have a row. `place` numbers the rows from 1, and `rank` is shared by equal points.
 */
export const poolScores = pgTable(
  "pool_scores",
  {
    betId: text("bet_id").notNull(),
    sheet: integer("sheet").notNull(),
    userId: text("user_id").notNull(),
    points: integer("points").notNull(),
    rank: integer("rank").notNull(),
    place: integer("place").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.betId, table.sheet, table.userId] }),
    // Every row meets the condition. Only queries that state it can use this index, which PostgreSQL would otherwise
    // also choose for finding one player in a round that its statistics have not seen yet.
    uniqueIndex("pool_scores_order").on(table.betId, table.sheet, table.place).where(sql`${table.place} > 0`),
  ],
);
