import { and, desc, eq, gt, inArray, lte, sql } from "drizzle-orm";
import { identities } from "../accounts/tables.ts";
import { playersYetToPick } from "../bets/pools/last-call.ts";
import { isLocked, readQuestions } from "../bets/pools/questions.ts";
import { tableOfPool } from "../bets/pools/table.ts";
import { OVERALL, type QuestionRow } from "../bets/pools/tables.ts";
import { betEvents } from "../bets/tables.ts";
import type { Bet } from "../contract/schemas/bets.ts";
import type { RoundNews } from "../contract/schemas/chat.ts";
import { type Db, isAmong } from "../platform/database/database.ts";
import { inChannel } from "./channels.ts";
import { mentionsWhere, winnerMentions } from "./mentions.ts";
import { type CardRow, chatCards } from "./tables.ts";

const TABLE_ROWS = 5;

async function lastCall(db: Db, card: CardRow, open: QuestionRow[], key: string): Promise<RoundNews[]> {
  const [first] = open.toSorted((one, other) => one.locksAt.getTime() - other.locksAt.getTime());
  const late = await playersYetToPick({ tx: db }, open);
  if (!first || late.length === 0) return [];
  const { round, locksAt } = first;
  const mentions = await mentionsWhere(db, card, isAmong(identities.userId, late));
  return [{ kind: "last_call", key, round, deadline: locksAt.toISOString(), mentions, yetToPick: late.length }];
}

async function winners(db: Db, card: CardRow, { betId, sheet, round }: QuestionRow, key: string): Promise<RoundNews> {
  const top = async (of: number, limit: number) =>
    (await tableOfPool(db, { betId, sheet: of }, null, { page: 1, limit })).rows;
  const best = (await top(sheet, TABLE_ROWS + 1)).filter(({ rank, points }) => rank === 1 && points > 0);
  const ids = sql`select user_id from pool_scores where bet_id = ${betId} and sheet = ${sheet} and rank = 1 and points > 0`;
  return {
    kind: "round_decided",
    key,
    round,
    winners: best.slice(0, TABLE_ROWS),
    hasMoreWinners: best.length > TABLE_ROWS,
    mentions: await winnerMentions(db, card, ids),
    table: await top(OVERALL, TABLE_ROWS),
  };
}

/** Where a pool has several cards in a channel, such as previews of its link, only the first speaks for it. */
async function isFirstInChannel(db: Db, card: CardRow): Promise<boolean> {
  const [first] = await db
    .select({ id: chatCards.id })
    .from(chatCards)
    .where(and(eq(chatCards.betId, card.betId), inChannel(chatCards, card)))
    .orderBy(chatCards.createdAt, chatCards.id)
    .limit(1);
  return first?.id === card.id;
}

/**
 * What a pool's channel has not heard yet. After downtime, or results for many rounds at once, that is only the latest
 * of each kind. Once the pool is ruled, its result says it all.
 */
export async function roundNewsFor(db: Db, card: CardRow, bet: Bet, now: Date): Promise<RoundNews[]> {
  if (!bet.pool || bet.removed || !["active", "pending"].includes(bet.status)) return [];
  const events = await db
    .select({ kind: betEvents.kind, version: betEvents.version, sheet: sql<number>`${betEvents.answer}` })
    .from(betEvents)
    .where(
      and(
        eq(betEvents.betId, bet.id),
        gt(betEvents.version, card.roundsToldVersion),
        lte(betEvents.version, bet.version),
        inArray(betEvents.kind, ["last_call", "round_decided"]),
      ),
    )
    .orderBy(desc(betEvents.version));
  if (events.length === 0 || !(await isFirstInChannel(db, card))) return [];

  const questions = await readQuestions(db, bet.id);
  const decided = events.find(({ kind }) => kind === "round_decided");
  const called = events.find(({ kind }) => kind === "last_call");
  const ofDecided = questions.find(({ sheet }) => sheet === decided?.sheet);
  const open = questions.filter((question) => question.sheet === called?.sheet && !isLocked(question, now));
  return [
    ...(ofDecided ? [await winners(db, card, ofDecided, `round.${decided?.version}`)] : []),
    ...(await lastCall(db, card, open, `round.${called?.version}`)),
  ];
}
