import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { cardOf } from "../messages/card.ts";
import type { Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { PlatformRefusal, refusalOf } from "../platform.ts";
import { type Action, type CommandContext, readBet } from "./context.ts";

export const NO_CHANNEL = "A bet's card needs a channel. Use this command where your friends are.";

/** Posts under way in this process, so that a double press makes one card. */
const posting = new Map<string, Promise<void>>();

/** The bet's share code, or id, in one of our links. */
export const betInLink = (text: string): string | undefined => /\/(?:b|bet)\/(\w{8,64})/.exec(text)?.[1];

export async function postCard(
  { api, platform, interaction }: CommandContext,
  bet: Bet,
  retryAction: string,
): Promise<Message> {
  const { channel } = interaction;
  if (!channel) return textMessage(NO_CHANNEL);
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
    const messageId = await platform.post(channel, cardOf(bet), earlier ? interaction.id : key);
    await api.service("POST /chat/cards", { body: { ...channel, messageId, betId: bet.id, version: bet.version } });
  };
  try {
    if (!posting.has(key))
      posting.set(
        key,
        post().finally(() => posting.delete(key)),
      );
    await posting.get(key);
    return {
      title: bet.question,
      lines: [
        ["Its card is in this channel. Anyone with ", { link: bet.shareUrl, label: "its link" }, " can join too."],
      ],
    };
  } catch (error) {
    if (!(error instanceof PlatformRefusal)) throw error;
    return textMessage(`${error.message} Your bet is kept.`, {
      label: "Try again",
      action: retryAction,
      style: "primary",
    });
  }
}

export const shareActions: Record<string, Action> = {
  share: {
    run: async (context, [betId = ""]) => postCard(context, await readBet(context, betId), actionId("share", betId)),
  },
};
