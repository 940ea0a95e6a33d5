import { limits } from "../../../api/contract/limits.ts";
import { depositCovering, dollarsFromCents, formatDollars, toCents } from "../../../api/contract/money.ts";
import { isRefusal } from "../api.ts";
import { optionButtons, PLAY_MONEY } from "../messages/card.ts";
import type { Message } from "../messages/message.ts";
import { type Action, about, actionId, digestOf, readBet, say, type Turn } from "../turn.ts";

async function join(turn: Turn, [betId = "", option = ""]: string[]): Promise<Message> {
  const { api, isNew, user } = await turn.player();
  try {
    const receipt = await api("POST /bets/{id}/join", { ...about(turn, betId), body: { optionIndex: Number(option) } });
    const bet = await readBet(turn, betId);
    if (bet.viewer?.option === null) return say("That pick was undone. Press an option to join again.");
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
    return say(error.message, {
      label: "Top up play money and join",
      action: actionId("topup", betId, option, digestOf(turn)),
      style: "primary",
    });
  }
}

async function topUpAndJoin(turn: Turn, args: string[]): Promise<Message> {
  const { api, user } = await turn.player();
  const bet = await readBet(turn, args[0]);
  const shortCents = toCents(bet.stake) - toCents(user.availableBalance);
  if (shortCents > 0 && bet.status === "active" && bet.viewer?.option === null) {
    // Keyed by the refusal that offered it, since a double press is two interactions.
    const idempotencyKey = actionId("topup", args[2] ?? digestOf(turn), shortCents);
    await api("POST /wallet/deposit", {
      body: { amount: dollarsFromCents(depositCovering(shortCents)) },
      idempotencyKey,
    });
  }
  return join(turn, args);
}

export const joinActions: Record<string, Action> = {
  join: { run: join },
  topup: { run: topUpAndJoin },
  pick: {
    async run(turn, [betId]) {
      const bet = await readBet(turn, betId);
      if (bet.status !== "active") return say("Betting on this has closed.");
      const lines = [[`Pick an option. The stake is ${formatDollars(bet.stake)}.`]];
      return { title: bet.question, lines, footer: PLAY_MONEY, buttons: [optionButtons(bet, "join", "primary")] };
    },
  },
  undo: {
    async run(turn, [betId]) {
      const { bet } = await (await turn.player()).api("POST /bets/{id}/leave", about(turn, betId));
      return {
        title: bet.question,
        lines: [[`Undone. Your ${formatDollars(bet.stake)} is back.`]],
        footer: PLAY_MONEY,
      };
    },
  },
};
