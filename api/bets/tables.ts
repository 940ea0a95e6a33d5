import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { users } from "../accounts/tables.ts";
import type { BetPick, BetResult, BetTerms } from "../contract/kinds/kind.ts";
import type { Outcome } from "../contract/payout.ts";
import type { Verdict } from "../contract/schemas/disputes.ts";
import type { BetEventKind } from "../contract/schemas/timeline.ts";
import type {
  BetStatus,
  CancelCause,
  Category,
  KindName,
  RepeatInterval,
  RepeatStopCause,
  Visibility,
} from "../contract/vocabulary.ts";
import { groups, seasons } from "../groups/tables.ts";
import { ledgerAccounts } from "../ledger/tables.ts";
import { bigNumber, createdAt, moment } from "../platform/database/columns.ts";

/** The votes for one result on the ballot, or for none. */
export interface StoredTallyRow {
  option: BetResult | null;
  votes: number;
  /** Those of the votes whose voter does not win by it. */
  impartialVotes: number;
}

/**
 * Kept on the bet with its running tally, so that reading a bet never counts votes. In these stored names, an option
 * is any result that can be voted for, and the creator is whoever ruled, who may be a judge.
 */
export interface StoredDispute {
  byId: string;
  reason: string;
  ruledOption: BetResult;
  rulingNote: string | null;
  claimedOption: BetResult | null;
  openedAt: string;
  endsAt: string;
  /** Here and not among the participants, because whoever ruled votes whether or not they play. */
  creatorVote: BetResult | null;
  creatorPlays: boolean;
  creatorAnswered: boolean;
  voterCount: number;
  tally: StoredTallyRow[];
}

/** What the bets that repeat one another have in common. */
export const repeats = pgTable("repeats", {
  id: text("id").primaryKey(),
  every: text("every").$type<RepeatInterval>().notNull(),
  timeZone: text("time_zone").notNull(),
  /** The first bet's deadline. Later ones are counted from it, so that a short month or a change of clocks shifts only one. */
  firstDeadline: moment("first_deadline").notNull(),
  /** How many of the latest bets, in a row, nobody joined. */
  unjoined: integer("unjoined").notNull().default(0),
  stopped: text("stopped").$type<RepeatStopCause>(),
});
export type RepeatRow = typeof repeats.$inferSelect;

export const bets = pgTable(
  "bets",
  {
    id: text("id").primaryKey(),
    shareCode: text("share_code").notNull().unique(),
    creatorId: text("creator_id")
      .notNull()
      .references(() => users.id),
    question: text("question").notNull(),
    description: text("description").notNull(),
    evidenceRequirement: text("evidence_requirement").notNull(),
    kind: text("kind").$type<KindName>().notNull(),
    terms: jsonb("terms").$type<BetTerms>().notNull(),
    /** Everyone's stake, or the least that they may choose, or the creator's in a challenge. */
    stakeCents: integer("stake_cents").notNull(),
    /** Set where each player chooses their own stake. */
    maxStakeCents: integer("max_stake_cents"),
    /** Set for one against one: the opponent's stake and side. */
    challenge: jsonb("challenge").$type<{ stakeCents: number; option: number }>(),
    /** Null while anyone may take the challenge. */
    opponentId: text("opponent_id").references(() => users.id),
    hidden: boolean("hidden").notNull().default(false),
    judgeId: text("judge_id").references(() => users.id),
    /** People who reopened the bet, or moved a hidden one's deadline. They may know more by now, so they cannot pick. */
    barredIds: text("barred_ids").array().notNull().default(sql`'{}'`),
    groupId: text("group_id").references(() => groups.id),
    seasonId: text("season_id").references(() => seasons.id),
    /** Its group's hold when the bet was made. Null is the host's. */
    holdHours: integer("hold_hours"),
    isLeftOut: boolean("is_left_out").notNull().default(false),
    /** The organiser whose ruling stands, or stood until it was disputed. */
    standInId: text("stand_in_id").references(() => users.id),
    repeatId: text("repeat_id").references(() => repeats.id),
    /** It is the latest of its repeats, so the next is due when it closes. */
    opensNext: boolean("opens_next").notNull().default(false),
    category: text("category").$type<Category>().notNull(),
    visibility: text("visibility").$type<Visibility>().notNull(),
    escrowAccount: bigNumber("escrow_account")
      .notNull()
      .references(() => ledgerAccounts.id),

    deadline: moment("deadline").notNull(),
    resolveBy: moment("resolve_by").notNull(),
    /** The dates as first set, which bound how far they may be moved. */
    firstDeadline: moment("first_deadline").notNull(),
    firstResolveBy: moment("first_resolve_by").notNull(),
    /** When a bet that was never ruled is refunded. */
    refundAt: moment("refund_at").notNull(),

    /** Still `active` past the deadline until due work or a write catches up. Read it through `statusAt`. */
    status: text("status").$type<BetStatus>().notNull(),
    version: integer("version").notNull(),
    participantCount: integer("participant_count").notNull().default(0),
    /** The sum of the stakes. It stays as it is when they are paid out or refunded. */
    potCents: integer("pot_cents").notNull().default(0),
    /** How many picks each of the kind's options has. */
    pickCounts: integer("pick_counts").array().notNull(),
    closedAt: moment("closed_at"),
    result: jsonb("result").$type<BetResult>(),
    resolutionNote: text("resolution_note"),
    resolvedAt: moment("resolved_at"),
    holdUntil: moment("hold_until"),
    awaitingAcceptance: integer("awaiting_acceptance").notNull().default(0),
    /** What `doWinnersAnswer` said of the ruling. */
    winnersAnswer: boolean("winners_answer").notNull().default(false),
    takenBack: boolean("taken_back").notNull().default(false),
    dispute: jsonb("dispute").$type<StoredDispute>(),
    verdict: text("verdict").$type<Verdict>(),
    /** Reminders that were due up to this moment are done with. */
    remindedAt: moment("reminded_at"),
    /** When to remind those who have not picked. Null once that is done, and for a pool, whose rounds have their own. */
    lastCallAt: moment("last_call_at"),
    cancelCause: text("cancel_cause").$type<CancelCause>(),
    cancelReason: text("cancel_reason"),
    /** The share code of the corrected bet that its creator cancelled it for. */
    repostCode: text("repost_code"),
    /** The id of the bet that this is a rematch of. No answer holds it, since an id lets anyone read its bet. */
    rematchOf: text("rematch_of"),
    /** When the host took it down, erasing all that anyone wrote on it. */
    removedAt: moment("removed_at"),
    /** Set once no money can move. */
    finalAt: moment("final_at"),
    /** When due work next has something to do for this bet. */
    dueAt: moment("due_at"),
    createdAt: createdAt(),
  },
  (table) => [
    index("bets_creator").on(table.creatorId, table.createdAt),
    index("bets_due").on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index("bets_last_call").on(table.lastCallAt).where(sql`${table.lastCallAt} is not null`),
    // For Popular. None may name a column that a join changes, or every join would write to every index.
    index("bets_public_recent")
      .on(table.createdAt, table.id)
      .where(sql`visibility = 'public' and status in ('active', 'pending')`),
    index("bets_public_category")
      .on(table.category, table.createdAt, table.id)
      .where(sql`visibility = 'public' and status in ('active', 'pending')`),
    index("bets_unruled_creator").on(table.creatorId).where(sql`status in ('active', 'pending')`),
    index("bets_judge").on(table.judgeId).where(sql`${table.judgeId} is not null`),
    index("bets_opponent").on(table.opponentId).where(sql`${table.opponentId} is not null`),
    index("bets_barred").on(table.id).where(sql`barred_ids <> '{}'`),
    index("bets_rematches").on(table.rematchOf).where(sql`${table.rematchOf} is not null`),
    index("bets_group").on(table.groupId, table.createdAt).where(sql`${table.groupId} is not null`),
    index("bets_stand_in").on(table.standInId).where(sql`${table.standInId} is not null`),
    index("bets_opening_next").on(table.repeatId).where(sql`opens_next`),
    index("bets_next_due").on(table.id).where(sql`opens_next and status <> 'active'`),
    check("bets_stake", sql`${table.stakeCents} > 0`),
    check("bets_result_after_deadline", sql`${table.resolveBy} >= least(${table.deadline}, ${table.closedAt})`),
  ],
);
export type BetRow = typeof bets.$inferSelect;

export const participants = pgTable(
  "participants",
  {
    betId: text("bet_id")
      .notNull()
      .references(() => bets.id),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    pick: jsonb("pick").$type<BetPick>().notNull(),
    stakeCents: integer("stake_cents").notNull(),
    /** The version of the bet that this join made. It orders people by joining, even when their times are equal. */
    place: integer("place").notNull(),
    joinedAt: moment("joined_at").notNull(),
    /** Null while the stake is in escrow. */
    outcome: text("outcome").$type<Outcome>(),
    payoutCents: integer("payout_cents"),
    accepted: boolean("accepted").notNull().default(false),
    voted: boolean("voted").notNull().default(false),
    /** Once `voted`, null is a vote for no result. */
    vote: jsonb("vote").$type<BetResult>(),
  },
  (table) => [
    primaryKey({ name: "participants_one_stake_each", columns: [table.betId, table.userId] }),
    index("participants_order").on(table.betId, table.place),
    // A person's rows are scattered over the table. With their results in the index, their history is read from it alone.
    index("participants_user").on(
      table.userId,
      table.joinedAt,
      table.betId,
      table.outcome,
      table.stakeCents,
      table.payoutCents,
    ),
  ],
);
export type ParticipantRow = typeof participants.$inferSelect;

/** The events whose actor may have no other part in the bet, and so cannot be found through it. */
export const isByOutsider = sql`kind in ('judge_left', 'ruled', 'results_entered', 'left_out', 'counted_again', 'repeat_stopped')`;

/** One row for each version of a bet. No actor means that no player did it: a clock, the vote or the host. */
export const betEvents = pgTable(
  "bet_events",
  {
    betId: text("bet_id").notNull(),
    version: integer("version").notNull(),
    kind: text("kind").$type<BetEventKind>().notNull(),
    actorId: text("actor_id"),
    /** The pick that was made or undone, or the result that was ruled, claimed or voted for. */
    answer: jsonb("answer").$type<BetPick | BetResult>(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.betId, table.version] }),
    index("bet_events_time").on(table.createdAt),
    index("bet_events_outsiders").on(table.actorId).where(isByOutsider),
  ],
);

/** How far each job that derives data from bets, such as Popular, has read their events. */
export const changeReaders = pgTable("change_readers", {
  name: text("name").primaryKey(),
  readAt: moment("read_at").notNull(),
  readAllAt: moment("read_all_at").notNull(),
});
