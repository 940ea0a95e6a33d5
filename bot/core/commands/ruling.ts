import { describeBet, describeRefusals } from "../../../api/contract/describe-bet.ts";
import { previewRuling } from "../../../api/contract/describe-payouts.ts";
import { DAY_MS } from "../../../api/contract/durations.ts";
import { formatCents } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { isRefusal } from "../api.ts";
import { PLAY_MONEY } from "../messages/card.ts";
import { shorten } from "../messages/fit-text.ts";
import type { Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { pickButtons } from "../messages/pick-input.ts";
import { type Action, betChange, type CommandContext, readBet } from "./context.ts";

const WINNERS_NAMED = 10;

/** Asks the creator a question before a change. Anyone else is refused here, though only the API's check is binding. */
const forCreator = (ask: (bet: Bet, args: string[]) => Message, to: "manage" | "rule" = "manage"): Action => ({
  async run(context, [betId, ...args]) {
    const bet = await readBet(context, betId);
    const refusal = describeRefusals(bet)[to];
    if (refusal) return textMessage(refusal);
    return { title: bet.question, ...ask(bet, args) };
  },
});

function confirmRuling(bet: Bet, [option = ""]: string[]): Message {
  const { winnerCount, named, holdNote } = previewRuling(bet, Number(option));
  const payouts = named
    .slice(0, WINNERS_NAMED)
    .map(({ person, payoutCents }) => [`${shorten(person.name, 40)} gets ${formatCents(payoutCents)}`]);
  const label = describeBet(bet).labels.ruleInChat;
  return {
    lines: [
      ["Rule that this won? ", { bold: bet.options[Number(option)]?.text ?? "" }],
      ...(winnerCount === 0 ? [["Nobody picked it, so everyone gets their stake back."], [holdNote]] : payouts),
      ...(winnerCount > payouts.length ? [[`${winnerCount - payouts.length} more get an equal share.`]] : []),
    ],
    footer: PLAY_MONEY,
    buttons: [
      [
        { label, action: actionId("rule", bet.id, option, picksOf(bet)), style: "primary" },
        { label: "Back", action: actionId("resolve", bet.id) },
      ],
    ],
  };
}

const picksOf = (bet: Bet): string => bet.options.map(({ voteCount }) => voteCount).join(".");

async function rule(context: CommandContext, [betId = "", option = "", picksShown]: string[]): Promise<Message> {
  const { api } = await context.player();
  await api("POST /bets/{id}/close", { params: { id: betId } }).catch((error: unknown) => {
    if (!isRefusal(error, "bet_closed")) throw error;
  });
  const closed = await readBet(context, betId);
  if (describeBet(closed).awaitingRuling && picksOf(closed) !== picksShown) {
    const again = confirmRuling(closed, [option]);
    return { ...again, title: closed.question, lines: [["The picks changed before betting closed."], ...again.lines] };
  }
  const { bet } = await api("POST /bets/{id}/resolve", {
    ...betChange(context, betId),
    body: { winningOptionIndex: Number(option) },
  });
  return {
    title: bet.question,
    lines: [["Ruled: ", { bold: bet.winningOption?.text ?? "" }]],
    buttons: describeBet(bet).can.takeBack
      ? [[{ label: "Take it back", action: actionId("unrule", bet.id) }]]
      : undefined,
  };
}

const change = (
  name: "POST /bets/{id}/close" | "POST /bets/{id}/cancel" | "POST /bets/{id}/unresolve",
  done: string,
): Action => ({
  async run(context, [betId]) {
    const { bet } = await (await context.player()).api(name, betChange(context, betId));
    const next = describeBet(bet).awaitingRuling
      ? [[{ label: "Resolve", action: actionId("resolve", bet.id) }]]
      : undefined;
    return { title: bet.question, lines: [[done]], buttons: next };
  },
});

export const rulingActions: Record<string, Action> = {
  close: forCreator((bet) =>
    textMessage("End betting now? Nobody can join after that.", {
      label: "Close betting",
      action: actionId("closenow", bet.id),
      style: "danger",
    }),
  ),
  closenow: change("POST /bets/{id}/close", "Betting is closed."),
  resolve: forCreator((bet) => textMessage("Which option won?", ...pickButtons(bet, "winner")), "rule"),
  winner: forCreator(confirmRuling, "rule"),
  rule: { run: rule },
  unrule: change("POST /bets/{id}/unresolve", "The ruling is taken back, and the stakes are in escrow again."),
  cancel: forCreator((bet) =>
    textMessage(
      "Cancel this bet and return every stake? If it only has a mistake, fix and repost it.",
      {
        label: "Cancel the bet",
        action: actionId("cancelnow", bet.id),
        style: "danger",
      },
      { label: "Fix and repost", action: actionId("repost", bet.id) },
    ),
  ),
  cancelnow: change("POST /bets/{id}/cancel", "Cancelled. Every stake was returned."),
  later: forCreator((bet) => {
    const from = Math.max(Date.parse(bet.resolveBy), Date.now());
    const choices = Object.entries({ "A day later": 1, "A week later": 7, "A month later": 30 });
    return textMessage(
      "When will the result be known?",
      ...choices.map(([label, days]) => ({ label, action: actionId("expect", bet.id, from + days * DAY_MS) })),
    );
  }),
  expect: {
    async run(context, [betId, atMs]) {
      const body = { resolveBy: new Date(Number(atMs)).toISOString() };
      const { bet } = await (await context.player()).api("PATCH /bets/{id}", { ...betChange(context, betId), body });
      return { title: bet.question, lines: [["The result is now expected ", { time: bet.resolveBy }, "."]] };
    },
  },
};
