import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Channel } from "../../../api/contract/schemas/chat.ts";
import type { Bot } from "../adapter.ts";
import { cardOf } from "../messages/card.ts";
import { refusalOf } from "../platform.ts";

/** Posts under way in this process, so that a double press makes one card. */
const posting = new Map<string, Promise<void>>();

/** Posts a bet's card in a channel, unless one is there. `attemptId` is the same when this attempt is repeated. */
export async function showCard({ api, platform }: Bot, channel: Channel, bet: Bet, attemptId: string): Promise<void> {
  const key = `${bet.id}:${channel.channelId}`;
  const post = async (): Promise<void> => {
    const { cards } = await api.service("GET /chat/bets", { query: channel });
    const earlier = cards.find(({ betId }) => betId === bet.id);
    if (earlier) {
      // Nobody tells a bot that its message was deleted. Drawing it again finds out.
      if ((await refusalOf(platform.edit(earlier.place, cardOf(bet))))?.kind !== "gone") {
        return api.service("POST /chat/cards", { body: { ...earlier.place, betId: bet.id, version: 0 } });
      }
      await api.service("DELETE /chat/cards/{id}", { params: { id: earlier.id } });
    }
    const messageId = await platform.post(channel, cardOf(bet), earlier ? attemptId : key);
    await api.service("POST /chat/cards", { body: { ...channel, messageId, betId: bet.id, version: bet.version } });
  };
  if (!posting.has(key))
    posting.set(
      key,
      post().finally(() => posting.delete(key)),
    );
  await posting.get(key);
}
