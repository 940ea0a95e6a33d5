import { describeBet } from "../../../api/contract/describe-bet.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { PlatformRefusal } from "../platform.ts";
import { showCard } from "../sync/show-card.ts";
import { type Action, type CommandContext, readBet } from "./context.ts";

export const NO_CHANNEL = "A bet's card needs a channel. Use this command where your friends are.";

export const ALREADY_POSTED = "This draft was already posted. Start a new bet to ask something else.";

export async function postCard(context: CommandContext, bet: Bet, retryAction: string): Promise<Message> {
  const { channel } = context.interaction;
  if (!channel) return textMessage(NO_CHANNEL);
  try {
    await showCard(context, channel, bet, context.interaction.id);
    return {
      title: bet.question,
      lines: [
        bet.group
          ? ["Its card is in this channel. It is a bet of the group ", { bold: bet.group.name }, "."]
          : [
              "Its card is in this channel. Anyone with ",
              { link: bet.shareUrl, label: "its link" },
              describeBet(bet).isOpen && (bet.challenge?.isOpenToAll ?? true) ? " can join too." : " can see it too.",
            ],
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
