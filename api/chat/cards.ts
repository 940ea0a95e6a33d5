import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { canRead, isBetId } from "../bets/access.ts";
import { readBet } from "../bets/queries/read.ts";
import { noSuchBet } from "../bets/refusals.ts";
import { bets } from "../bets/tables.ts";
import type { Answer, Parsed } from "../contract/endpoints.ts";
import type { Bet } from "../contract/schemas/bets.ts";
import type { CardPlace, Channel } from "../contract/schemas/chat.ts";
import { dbNow, readClock } from "../platform/database/clock.ts";
import { type Db, isAmong } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/errors.ts";
import { newId } from "../platform/ids.ts";
import { canShowIn, inChannel } from "./channels.ts";
import { winnerMentions } from "./mentions.ts";
import { announcementFor, flagOutdatedCards, isOutdated } from "./outdated-cards.ts";
import { roundNewsFor } from "./round-news.ts";
import { hasBot, retryAfterRemoval, wasRemovedLately } from "./spaces.ts";
import { type CardRow, chatBets, chatCards, chatPosts } from "./tables.ts";

export const LEASE = sql`interval '30 seconds'`;
/** Keeps one busy card within the platforms' rates of edits. */
const MIN_EDIT_INTERVAL = sql`interval '1.5 seconds'`;

/** With players' names, as for anyone signed in, but with no viewer's own details. */
const readForAll = async (deps: Deps, id: string): Promise<Bet> => ({
  ...(await readBet(deps, id, "", { isAdmitted: true })),
  viewer: null,
});

/** Undefined if the channel may not see it. */
export async function readForChannel(deps: Deps, idOrCode: string, channel: Channel): Promise<Bet | undefined> {
  const [found] = await deps.db
    .select({ id: bets.id, canShow: canShowIn(channel) })
    .from(bets)
    .where(eq(isBetId(idOrCode) ? bets.id : bets.shareCode, idOrCode));
  if (!found) throw noSuchBet();
  return found.canShow ? readForAll(deps, found.id) : undefined;
}

export async function requireShowable(deps: Deps, idOrCode: string, channel: Channel): Promise<Bet> {
  const bet = await readForChannel(deps, idOrCode, channel);
  if (bet) return bet;
  throw new Refusal(
    403,
    "members_only",
    "This bet is for its group's members only, so it shows only in that group's channels.",
  );
}

export const placeOf = ({ platform, spaceId, channelId, messageId, unfurlUrl }: CardRow): CardPlace => ({
  platform,
  spaceId,
  channelId,
  messageId,
  ...(unfurlUrl && { unfurlUrl }),
});

export async function saveCard(
  deps: Deps,
  { betId, version, unfurlUrl = "", ...place }: Parsed<"POST /chat/cards", "body">,
): Promise<void> {
  const [bet, now] = [await requireShowable(deps, betId, place), await readClock(deps.db)];
  const { platform, spaceId, channelId, messageId } = chatCards;
  await deps.db.transaction(async (tx) => {
    await tx
      .insert(chatCards)
      .values({
        ...place,
        unfurlUrl,
        id: newId("crd"),
        betId: bet.id,
        shownVersion: version,
        roundsToldVersion: bet.version,
        isBehind: version < bet.version,
        announced: announcementFor(bet, now, now)?.key,
      })
      .onConflictDoUpdate({
        target: [platform, spaceId, channelId, messageId, chatCards.unfurlUrl],
        set: { shownVersion: 0, isSettled: false, isBehind: true },
      });
    await tx.delete(chatPosts).where(and(eq(chatPosts.betId, bet.id), inChannel(chatPosts, place)));
    // Otherwise anyone could climb the standings by sharing the bets that they won elsewhere.
    if (bet.status !== "active") return;
    // The whole server sees those standings, so a bet that is for members only stays out of them.
    if ((await tx.$count(bets, and(eq(bets.id, bet.id), canRead(null)))) === 0) return;
    await tx
      .insert(chatBets)
      .values({ platform: place.platform, spaceId: place.spaceId, betId: bet.id })
      .onConflictDoNothing();
  });
}

type Leased = Omit<Answer<"POST /chat/cards/lease">, "posts">;

/** Lends a bot the outdated cards for a short while, so two bots never edit one card and a dead bot's cards come back. */
export async function leaseCards(
  deps: Deps,
  { platform, limit }: Parsed<"POST /chat/cards/lease", "body">,
): Promise<Leased> {
  await flagOutdatedCards(deps.db);
  const stale = sql`array(select c.id from chat_cards c
    where c.platform = ${platform} and c.is_behind and (c.leased_until is null or c.leased_until <= ${dbNow})
      and ${hasBot("c")} and ${isOutdated}
    order by c.leased_until nulls first limit ${limit} for update of c skip locked)`;
  const rows = await deps.db
    .update(chatCards)
    .set({ leasedUntil: sql`${dbNow} + ${LEASE}` })
    .where(sql`${chatCards.id} = any(${stale})`)
    .returning();
  const leased: Leased = { cards: [], withdrawn: [] };
  if (rows.length === 0) return leased;

  const now = await readClock(deps.db);
  await Promise.all(
    rows.map(async (row) => {
      const [id, place] = [row.id, placeOf(row)];
      const bet = await readForChannel(deps, row.betId, place);
      if (!bet) return leased.withdrawn.push({ id, place, replyIds: row.replyIds });
      const owed = announcementFor(bet, row.createdAt, now);
      const announce = owed?.key === row.announced ? null : owed;
      const next = announce && bet.repost && (await readForChannel(deps, bet.repost.shareCode, place));
      const repost = next?.status === "active" ? next : null;
      const winnerIds = sql`select user_id from participants where bet_id = ${bet.id} and outcome = 'won'`;
      const mentions = announce && bet.status === "resolved" ? await winnerMentions(deps.db, row, winnerIds) : [];
      const roundNews = await roundNewsFor(deps.db, row, bet, now);
      const outdatedReplyIds = bet.removed ? row.replyIds : [];
      return leased.cards.push({ id, place, bet, announce, mentions, roundNews, repost, outdatedReplyIds });
    }),
  );
  return leased;
}

export async function markShown(
  { db }: Deps,
  id: string,
  { version, announced, replyId, roundReplyIds }: Parsed<"POST /chat/cards/{id}/shown", "body">,
): Promise<void> {
  // The lock waits for a take-down in progress, so that a card is not marked settled while it shows the removed text.
  const isSettled = sql`exists (select from bets b
    where b.id = chat_cards.bet_id and b.final_at is not null and b.version = ${version} for share)`;
  const replyIds = [...roundReplyIds, ...(replyId ? [replyId] : [])].reduce(
    (others, added) => sql`array_append(array_remove(${others}, ${added}), ${added})`,
    sql`${chatCards.replyIds}`,
  );
  await db
    .update(chatCards)
    .set({
      shownVersion: version,
      roundsToldVersion: version,
      announced,
      isSettled,
      replyIds,
      leasedUntil: sql`${dbNow} + ${MIN_EDIT_INTERVAL}`,
    })
    .where(eq(chatCards.id, id));
  await db.execute(sql`update chat_cards c set is_behind = ${isOutdated} where id = ${id}`);
}

export async function markGone(db: Db, id: string): Promise<void> {
  const card = eq(chatCards.id, id);
  const kept = await db
    .update(chatCards)
    .set(retryAfterRemoval)
    .where(and(card, wasRemovedLately("chat_cards")))
    .returning();
  if (kept.length === 0) await db.delete(chatCards).where(card);
}

/** Makes the bots look again at the cards of bets that were final. Returns how many there are. */
export async function reopenCardsOf(tx: Db, betIds: string[]): Promise<number> {
  const ofBets = isAmong(chatCards.betId, betIds);
  return (await tx.update(chatCards).set({ isSettled: false }).where(ofBets).returning({ id: chatCards.id })).length;
}

export async function betsInChannel(deps: Deps, channel: Channel): Promise<Answer<"GET /chat/bets">> {
  const rows = await deps.db
    .select({ card: chatCards, rematchOf: bets.rematchOf })
    .from(chatCards)
    .innerJoin(bets, eq(bets.id, chatCards.betId))
    .where(and(inChannel(chatCards, channel), isNull(bets.finalAt), canShowIn(channel)))
    .orderBy(desc(eq(bets.status, "active")), desc(bets.createdAt))
    .limit(25);
  const cards = rows.map(({ card, rematchOf }) => ({
    id: card.id,
    betId: card.betId,
    place: placeOf(card),
    rematchOf,
  }));
  const betIds = [...new Set(cards.map(({ betId }) => betId))];
  return { bets: await Promise.all(betIds.map((id) => readForAll(deps, id))), cards };
}
