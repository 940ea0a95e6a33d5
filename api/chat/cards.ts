import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { readBet } from "../bets/queries/read.ts";
import { bets } from "../bets/tables.ts";
import type { Answer, Parsed } from "../contract/endpoints.ts";
import type { Bet } from "../contract/schemas/bets.ts";
import type { CardPlace, Channel, LeasedCard } from "../contract/schemas/chat.ts";
import { dbNow, readClock } from "../platform/database/clock.ts";
import { type Db, isAmong } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { newId } from "../platform/ids.ts";
import { inSpace } from "./members.ts";
import { announcementFor, flagOutdatedCards, isOutdated } from "./outdated-cards.ts";
import { type CardRow, chatBets, chatCards } from "./tables.ts";

export const LEASE = sql`interval '30 seconds'`;
/** Keeps one busy card within the platforms' rates of edits. */
const MIN_EDIT_INTERVAL = sql`interval '1.5 seconds'`;

/** Reads a bet for a channel: with players' names, as for anyone signed in, but with no viewer's own details. */
const readForChannel = async (deps: Deps, id: string): Promise<Bet> => ({
  ...(await readBet(deps, id, "")),
  viewer: null,
});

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
  const [bet, now] = [await readBet(deps, betId, null), await readClock(deps.db)];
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
        isBehind: version < bet.version,
        announced: announcementFor(bet, now, now)?.key,
      })
      .onConflictDoUpdate({
        target: [platform, spaceId, channelId, messageId, chatCards.unfurlUrl],
        set: { shownVersion: 0, isSettled: false, isBehind: true },
      });
    // Otherwise anyone could climb the standings by sharing the bets that they won elsewhere.
    if (bet.status !== "active") return;
    await tx
      .insert(chatBets)
      .values({ platform: place.platform, spaceId: place.spaceId, betId: bet.id })
      .onConflictDoNothing();
  });
}

/** Lends a bot the outdated cards for a short while, so two bots never edit one card and a dead bot's cards come back. */
export async function leaseCards(
  deps: Deps,
  { platform, limit }: Parsed<"POST /chat/cards/lease", "body">,
): Promise<LeasedCard[]> {
  await flagOutdatedCards(deps.db);
  const stale = sql`array(select c.id from chat_cards c
    where c.platform = ${platform} and c.is_behind and (c.leased_until is null or c.leased_until <= ${dbNow})
      and ${isOutdated}
    order by c.leased_until nulls first limit ${limit} for update of c skip locked)`;
  const rows = await deps.db
    .update(chatCards)
    .set({ leasedUntil: sql`${dbNow} + ${LEASE}` })
    .where(sql`${chatCards.id} = any(${stale})`)
    .returning();
  if (rows.length === 0) return [];

  const now = await readClock(deps.db);
  return Promise.all(
    rows.map(async (row) => {
      const bet = await readForChannel(deps, row.betId);
      const owed = announcementFor(bet, row.createdAt, now);
      const announce = owed?.key === row.announced ? null : owed;
      const next = announce && bet.repost && (await readForChannel(deps, bet.repost.shareCode));
      const repost = next?.status === "active" ? next : null;
      return {
        id: row.id,
        place: placeOf(row),
        bet,
        announce,
        repost,
        outdatedReplyIds: bet.removed ? row.replyIds : [],
      };
    }),
  );
}

export async function markShown(
  { db }: Deps,
  id: string,
  { version, announced, replyId }: Parsed<"POST /chat/cards/{id}/shown", "body">,
): Promise<void> {
  // The lock waits for a take-down in progress, so that a card is not marked settled while it shows the removed text.
  const isSettled = sql`exists (select from bets b
    where b.id = chat_cards.bet_id and b.final_at is not null and b.version = ${version} for share)`;
  const replyIds = replyId ? sql`array_append(array_remove(${chatCards.replyIds}, ${replyId}), ${replyId})` : undefined;
  await db
    .update(chatCards)
    .set({ shownVersion: version, announced, isSettled, replyIds, leasedUntil: sql`${dbNow} + ${MIN_EDIT_INTERVAL}` })
    .where(eq(chatCards.id, id));
  await db.execute(sql`update chat_cards c set is_behind = ${isOutdated} where id = ${id}`);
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
    .where(and(inSpace(chatCards, channel), eq(chatCards.channelId, channel.channelId), isNull(bets.finalAt)))
    .orderBy(desc(eq(bets.status, "active")), desc(bets.createdAt))
    .limit(25);
  const cards = rows.map(({ card, rematchOf }) => ({
    id: card.id,
    betId: card.betId,
    place: placeOf(card),
    rematchOf,
  }));
  const betIds = [...new Set(cards.map(({ betId }) => betId))];
  return { bets: await Promise.all(betIds.map((id) => readForChannel(deps, id))), cards };
}
