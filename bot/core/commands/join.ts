import { describeBet, describeRefusals } from "../../../api/contract/describe-bet.ts";
import { limits } from "../../../api/contract/limits.ts";
import { depositCovering, dollarsFromCents, formatDollars, toCents } from "../../../api/contract/money.ts";
import { isRefusal } from "../api.ts";
import { PLAY_MONEY } from "../messages/card.ts";
import type { Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { pickButtons } from "../messages/pick-input.ts";
import { type Action, betChange, type CommandContext, interactionDigest, readBet } from "./context.ts";

async function join(context: CommandContext, [betId = "", option = ""]: string[]): Promise<Message> {
  const { api, isNew, user } = await context.player();
  try {
    const receipt = await api("POST /bets/{id}/join", {
      ...betChange(context, betId),
      body: { optionIndex: Number(option) },
    });
    const bet = await readBet(context, betId);
    if (bet.viewer?.option === null) return textMessage("That pick was undone. Press an option to join again.");
    return {
      title: bet.question,
      lines: [
        ...(isNew ? [[`Welcome to Potluck! You start with ${formatDollars(user.balance)} of play money.`]] : []),
        [`You're in: ${formatDollars(bet.stake)} on `, { bold: bet.options[receipt.optionIndex]?.text ?? "" }],
        [
          `You have ${formatDollars(receipt.availableBalance)} left. You can undo this for ${limits.undoMs / 1000} seconds.`,
        ],
      ],
      footer: PLAY_MONEY,
      buttons: [[{ label: "Undo", action: actionId("undo", betId) }]],
    };
  } catch (error) {
    if (!isRefusal(error, "insufficient_funds")) throw error;
    return textMessage(error.message, {
      label: "Top up play money and join",
      action: actionId("topup", betId, option, interactionDigest(context)),
      style: "primary",
    });
  }
}

async function topUpAndJoin(context: CommandContext, args: string[]): Promise<Message> {
  const { api, user } = await context.player();
  const bet = await readBet(context, args[0]);
  const shortCents = toCents(bet.stake) - toCents(user.availableBalance);
  if (shortCents > 0 && describeBet(bet).can.join) {
    // Keyed by the refusal that offered it, since a double press is two interactions.
    const idempotencyKey = actionId("topup", args[2] ?? interactionDigest(context), shortCents);
    await api("POST /wallet/deposit", {
      body: { amount: dollarsFromCents(depositCovering(shortCents)) },
      idempotencyKey,
    });
  }
  return join(context, args);
}

export const joinActions: Record<string, Action> = {
  join: { run: join },
  topup: { run: topUpAndJoin },
  pick: {
    async run(context, [betId]) {
      const bet = await readBet(context, betId);
      const refusal = describeRefusals(bet).pick;
      if (refusal) return textMessage(refusal);
      const lines = [[`Pick an option. The stake is ${formatDollars(bet.stake)}.`]];
      return { title: bet.question, lines, footer: PLAY_MONEY, buttons: [pickButtons(bet, "join", "primary")] };
    },
  },
  undo: {
    async run(context, [betId]) {
      const { bet } = await (await context.player()).api("POST /bets/{id}/leave", betChange(context, betId));
      return {
        title: bet.question,
        lines: [[`Undone. Your ${formatDollars(bet.stake)} is back.`]],
        footer: PLAY_MONEY,
      };
    },
  },
};
