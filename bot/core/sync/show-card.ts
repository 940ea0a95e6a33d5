import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Channel, LeasedPost } from "../../../api/contract/schemas/chat.ts";
import type { Bot } from "../adapter.ts";
import { cardOf } from "../messages/card.ts";
import { refusalOf } from "../platform.ts";

const keyOf = (bet: Bet, channel: Channel): string => `${bet.id}:${channel.channelId}`;

async function postUnlessThere({ api, platform }: Bot, channel: Channel, bet: Bet, attemptId: string): Promise<void> {
  const { cards } = await api.service("GET /chat/bets", { query: channel });
  const earlier = cards.find(({ betId }) => betId === bet.id);
  if (earlier) {
    // Nobody tells a bot that its message was deleted. Drawing it again finds out.
    if ((await refusalOf(platform.edit(earlier.place, cardOf(bet))))?.kind !== "gone") {
      return api.service("POST /chat/cards", { body: { ...earlier.place, betId: bet.id, version: 0 } });
    }
    await api.service("DELETE /chat/cards/{id}", { params: { id: earlier.id } });
  }
  const messageId = await platform.post(channel, cardOf(bet), earlier ? attemptId : keyOf(bet, channel));
  await api.service("POST /chat/cards", { body: { ...channel, messageId, betId: bet.id, version: bet.version } });
}

/** Posts a card that a channel is owed, under its lease. */
export async function postOwedCard(bot: Bot, { id, channel, bet }: LeasedPost): Promise<void> {
  const refusal = await refusalOf(postUnlessThere(bot, channel, bet, id));
  if (!refusal) return;
  bot.log.warn({ platform: channel.platform, channel: channel.channelId }, refusal.message);
  const body = { isChannelGone: refusal.kind === "gone" };
  await bot.api.service("POST /chat/posts/{id}/refused", { params: { id }, body });
}

/** Posts under way in this process, so that a double press makes one card. */
const posting = new Map<string, Promise<void>>();

/** Posts a bet's card in a channel, unless one is there or on its way. `attemptId` is the same when this attempt is repeated. */
export async function showCard(bot: Bot, channel: Channel, bet: Bet, attemptId: string): Promise<void> {
  const key = keyOf(bet, channel);
  const post = async (): Promise<void> => {
    const { service } = bot.api;
    const { postId, isUnderWay } = await service("POST /chat/posts/claim", { body: { ...channel, betId: bet.id } });
    if (isUnderWay) return;
    const refusal = await refusalOf(postUnlessThere(bot, channel, bet, attemptId));
    if (!refusal) return;
    // The person is told what to mend, and their next try must not find this one under way.
    if (postId)
      await service("POST /chat/posts/{id}/refused", { params: { id: postId }, body: { isChannelGone: false } });
    throw refusal;
  };
  if (!posting.has(key))
    posting.set(
      key,
      post().finally(() => posting.delete(key)),
    );
  await posting.get(key);
}
