import { DAY_MS } from "../../../api/contract/durations.ts";
import { formatCents, shareOfPot, toCents } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { isRefusal } from "../api.ts";
import { optionButtons, PLAY_MONEY } from "../messages/card.ts";
import type { Message } from "../messages/message.ts";
import { shorten } from "../messages/shorten.ts";
import { type Action, about, actionId, readBet, say, type Turn } from "../turn.ts";

const WINNERS_NAMED = 10;

/** A step before the one that the API judges. It only spares someone a question that they could not answer. */
const forCreator = (ask: (bet: Bet, args: string[]) => Message): Action => ({
  async run(turn, [betId, ...args]) {
    const bet = await readBet(turn, betId);
    if (!bet.viewer?.isCreator) return say(`Only ${bet.creator.name}, who made this bet, can do that.`);
    if (bet.status !== "active" && bet.status !== "pending") return say(`This bet is already ${bet.status}.`);
    return { title: bet.question, ...ask(bet, args) };
  },
});

function confirmRuling(bet: Bet, [option = ""]: string[]): Message {
  const { text = "", voteCount = 0 } = bet.options[Number(option)] ?? {};
  const winners = bet.participants.filter((each) => each.option === Number(option)).slice(0, WINNERS_NAMED);
  const payouts = winners.map(({ name }, place) => [
    `${shorten(name, 40)} gets ${formatCents(shareOfPot(toCents(bet.totalPot), voteCount, place))}`,
  ]);
  const label = bet.status === "active" ? "Close betting and resolve" : "Resolve";
  return {
    lines: [
      ["Rule that this won? ", { bold: text }],
      ...(voteCount === 0 ? [["Nobody picked it, so everyone gets their stake back, for good."]] : payouts),
      ...(voteCount > winners.length ? [[`${voteCount - winners.length} more get an equal share.`]] : []),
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

async function rule(turn: Turn, [betId = "", option = "", picksShown]: string[]): Promise<Message> {
  const { api } = await turn.player();
  await api("POST /bets/{id}/close", { params: { id: betId } }).catch((error: unknown) => {
    if (!isRefusal(error, "bet_closed")) throw error;
  });
  const closed = await readBet(turn, betId);
  if (closed.status === "pending" && picksOf(closed) !== picksShown) {
    const again = confirmRuling(closed, [option]);
    return { ...again, title: closed.question, lines: [["The picks changed before betting closed."], ...again.lines] };
  }
  const { bet } = await api("POST /bets/{id}/resolve", {
    ...about(turn, betId),
    body: { winningOptionIndex: Number(option) },
  });
  return {
    title: bet.question,
    lines: [["Ruled: ", { bold: bet.winningOption?.text ?? "" }]],
    buttons: bet.viewer?.canTakeBack ? [[{ label: "Take it back", action: actionId("unrule", bet.id) }]] : undefined,
  };
}

const change = (
  name: "POST /bets/{id}/close" | "POST /bets/{id}/cancel" | "POST /bets/{id}/unresolve",
  done: string,
): Action => ({
  async run(turn, [betId]) {
    const { bet } = await (await turn.player()).api(name, about(turn, betId));
    const next = bet.status === "pending" ? [[{ label: "Resolve", action: actionId("resolve", bet.id) }]] : undefined;
    return { title: bet.question, lines: [[done]], buttons: next };
  },
});

export const rulingActions: Record<string, Action> = {
  close: forCreator((bet) =>
    say("End betting now? Nobody can join after that.", {
      label: "Close betting",
      action: actionId("closenow", bet.id),
      style: "danger",
    }),
  ),
  closenow: change("POST /bets/{id}/close", "Betting is closed."),
  resolve: forCreator((bet) => say("Which option won?", ...optionButtons(bet, "winner"))),
  winner: forCreator(confirmRuling),
  rule: { run: rule },
  unrule: change("POST /bets/{id}/unresolve", "The ruling is taken back, and the stakes are in escrow again."),
  cancel: forCreator((bet) =>
    say("Cancel this bet and return every stake?", {
      label: "Cancel the bet",
      action: actionId("cancelnow", bet.id),
      style: "danger",
    }),
  ),
  cancelnow: change("POST /bets/{id}/cancel", "Cancelled. Every stake was returned."),
  later: forCreator((bet) => {
    const from = Math.max(Date.parse(bet.resolveBy), Date.now());
    const choices = Object.entries({ "A day later": 1, "A week later": 7, "A month later": 30 });
    return say(
      "When will the result be known?",
      ...choices.map(([label, days]) => ({ label, action: actionId("expect", bet.id, from + days * DAY_MS) })),
    );
  }),
  expect: {
    async run(turn, [betId, atMs]) {
      const body = { resolveBy: new Date(Number(atMs)).toISOString() };
      const { bet } = await (await turn.player()).api("PATCH /bets/{id}", { ...about(turn, betId), body });
      return { title: bet.question, lines: [["The result is now expected ", { time: bet.resolveBy }, "."]] };
    },
  },
};
