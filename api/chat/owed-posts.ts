import { and, eq } from "drizzle-orm";
import type { BetRow } from "../bets/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { chatCards, chatChannels, chatPosts } from "./tables.ts";

/**
 * Queues a new bet's card for its group's channels. A bet with no group that repeats `previousId` goes where a bot
 * posted that one. It is part of the transaction that makes the bet, so no restart can lose it.
 */
export async function oweCards(tx: Db, bet: Pick<BetRow, "id" | "groupId">, previousId?: string): Promise<void> {
  const channelOf = ({ platform, spaceId, channelId }: typeof chatChannels | typeof chatCards) =>
    tx.selectDistinct({ platform, spaceId, channelId });
  const channels = bet.groupId
    ? await channelOf(chatChannels).from(chatChannels).where(eq(chatChannels.groupId, bet.groupId))
    : previousId
      ? await channelOf(chatCards)
          .from(chatCards)
          .where(and(eq(chatCards.betId, previousId), eq(chatCards.unfurlUrl, "")))
      : [];
  if (channels.length === 0) return;
  await tx.insert(chatPosts).values(channels.map((channel) => ({ ...channel, id: newId("pst"), betId: bet.id })));
}
