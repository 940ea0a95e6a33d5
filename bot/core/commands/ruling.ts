import { createHash } from "node:crypto";
import { describeBet, describeRefusals } from "../../../api/contract/describe-bet.ts";
import { previewPoolRuling, previewRuling, type RulingPreview } from "../../../api/contract/describe-payouts.ts";
import { isEmpty, wordRuling } from "../../../api/contract/describe-status.ts";
import type { BetResult } from "../../../api/contract/kinds/kind.ts";
import { hasOptions, optionsIn } from "../../../api/contract/kinds/kinds.ts";
import { formatCents } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { isRefusal } from "../api.ts";
import { boldResult, PLAY_MONEY } from "../messages/card.ts";
import { shorten } from "../messages/fit-text.ts";
import { actionId, type Button, type Line, type Message, textMessage } from "../messages/message.ts";
import { packAnswer, unpackAnswer, withOptions } from "../messages/pick-input.ts";
import { pointsLine, tableLines } from "../messages/tables.ts";
import { type Action, aboutBet, betChange, type CommandContext, readBet } from "./context.ts";
import { answerStep } from "./form-step.ts";
import { openSheet } from "./pool/open-sheet.ts";

const WINNERS_NAMED = 10;
const FINGERPRINT_LENGTH = 24;

// A card offers its buttons to everyone, so others are refused here. Only the API's check is binding.
const ruleRefusal = (bet: Bet): string | undefined => describeRefusals(bet).rule;

const closeButton = (bet: Bet): Button => ({
  label: "Close betting",
  action: actionId("closenow", bet.id),
  style: "danger",
});

/** Starts a tie with the options `among`. The action `verb` gets the finished tie. */
export const tieButton = (bet: Bet, verb: string, among: number[] = []): Button => ({
  label: "It was a tie",
  action: actionId("tie", bet.id, verb, packAnswer(among)),
});

function buildTie(bet: Bet, [verb = "", packed = "", page]: string[]): Message {
  const tied = optionsIn(bet, unpackAnswer(packed));
  const done: Button = { label: "That is all of them", action: actionId(verb, bet.id, packed), style: "primary" };
  const [first] = tied;
  const lines =
    first === undefined
      ? [["Which options tied? Choose them one at a time."]]
      : [[boldResult(bet, tied.length > 1 ? tied : first)], ["Which other option is in the tie?"]];
  return withOptions({ lines, buttons: tied.length > 1 ? [[done]] : [] }, bet, {
    actionFor: (index) => actionId("tie", bet.id, verb, packAnswer([...tied, index].sort((one, other) => one - other))),
    shownBy: actionId("tie", bet.id, verb, packed),
    page,
    except: tied,
  });
}

const mustCloseFirst = (bet: Bet): boolean =>
  bet.picksHidden && describeBet(bet).can.close && bet.viewer?.isRuler === true && !isEmpty(bet);

function askForResult(bet: Bet, [page]: string[]): Message {
  if (mustCloseFirst(bet)) return textMessage("Close betting first, which shows everyone's picks.", closeButton(bet));
  if (!hasOptions(bet)) {
    return textMessage("What happened?", {
      label: "Enter the result",
      action: actionId("result", bet.id),
      style: "primary",
    });
  }
  const question = `Which option won?${bet.options.length > 2 ? " For a tie, start with one of them." : ""}`;
  return withOptions(textMessage(question), bet, {
    actionFor: (index) => actionId("winner", bet.id, index),
    shownBy: actionId("resolve", bet.id),
    page,
  });
}

/** Changes whenever the picks would pay differently. */
function picksOf({ options, maxStake, optionStakes, guesses, pool }: Bet): string {
  if (pool) return [pool.decided, pool.topPoints, pool.leaders].join(".");
  const counts = options.map(({ voteCount }) => voteCount);
  const picks = [
    ...counts,
    ...(maxStake ? optionStakes : []),
    ...guesses.map(({ pick, count }) => `${pick}x${count}`),
  ].join(".");
  if (picks.length <= FINGERPRINT_LENGTH) return picks;
  return createHash("sha256").update(picks).digest("hex").slice(0, FINGERPRINT_LENGTH);
}

const payoutLine = ({ person, payoutCents }: RulingPreview["named"][number]): Line => [
  `${shorten(person.name, 40)} gets ${formatCents(payoutCents)}`,
];

function confirmRuling(bet: Bet, result: BetResult): Message {
  const { winnerCount, named, holdNote } = previewRuling(bet, result);
  const payouts = named.slice(0, WINNERS_NAMED).map(payoutLine);
  const [options, rest] = [optionsIn(bet, result), winnerCount - payouts.length];
  const nobody = `Nobody ${hasOptions(bet) ? "picked it" : "wins by it"}, so everyone gets their stake back.`;
  const label = describeBet(bet).labels.ruleInChat;
  return {
    lines: [
      [options.length === 1 ? "Rule that this won? " : "Rule that this is the result? ", boldResult(bet, result)],
      ...(winnerCount === 0 ? [[nobody], [holdNote]] : payouts),
      ...(rest > 0 ? [[`${rest} more get ${bet.maxStake ? "shares by their stakes" : "an equal share"}.`]] : []),
    ],
    footer: PLAY_MONEY,
    buttons: [
      [
        { label, action: actionId("rule", bet.id, packAnswer(result), picksOf(bet)), style: "primary" },
        { label: "Back", action: actionId("resolve", bet.id) },
        ...(options.length === 1 ? [tieButton(bet, "winner", options)] : []),
      ],
    ],
  };
}

/** A pool is ruled on its table, once every result is in. Until then, its results are asked for. */
async function resolvePool(context: CommandContext, bet: Bet): Promise<Message> {
  if (!describeBet(bet).can.rule) return openSheet(context, bet, "results");
  const query = { limit: WINNERS_NAMED };
  const table = await (await context.player()).api("GET /bets/{id}/table", { params: { id: bet.id }, query });
  const { named, summary, holdNote, winnerCount } = previewPoolRuling(bet, table);
  const payouts = named.map(payoutLine);
  return {
    lines: [
      ["Rule that this table is final?"],
      ...tableLines(table, pointsLine),
      [],
      ...(winnerCount > 0 && winnerCount === named.length ? payouts : [[summary]]),
      [holdNote],
    ],
    footer: PLAY_MONEY,
    buttons: [
      [
        { label: "Resolve", action: actionId("rule", bet.id, packAnswer({}), picksOf(bet)), style: "primary" },
        { label: "Correct a result", action: actionId("sheet", bet.id, "results") },
      ],
    ],
  };
}

async function rule(context: CommandContext, [betId = "", packed, picksShown]: string[]): Promise<Message> {
  const { api } = await context.player();
  const result = unpackAnswer(packed);
  let closed = await readBet(context, betId);
  if (closed.status === "active" && !closed.pool) {
    await api("POST /bets/{id}/close", { params: { id: betId } }).catch((error: unknown) => {
      if (!isRefusal(error, "bet_closed")) throw error;
    });
    closed = await readBet(context, betId);
  }
  if (describeBet(closed).awaitingRuling && picksOf(closed) !== picksShown) {
    const again = closed.pool ? await resolvePool(context, closed) : confirmRuling(closed, result);
    const change = closed.pool ? "The table has changed." : "The picks changed before betting closed.";
    return { ...again, title: closed.question, lines: [[change], ...again.lines] };
  }
  const { bet } = await api("POST /bets/{id}/resolve", { ...betChange(context, betId), body: { result } });
  return {
    title: bet.question,
    lines: [["Ruled: ", bet.pool ? { bold: wordRuling(bet) } : boldResult(bet, result)]],
    buttons: describeBet(bet).can.takeBack
      ? [[{ label: "Take it back", action: actionId("unrule", bet.id) }]]
      : undefined,
  };
}

const change = (
  name: "POST /bets/{id}/close" | "POST /bets/{id}/cancel" | "POST /bets/{id}/unresolve" | "DELETE /bets/{id}/repeat",
  done: string,
): Action => ({
  async run(context, [betId]) {
    const { bet } = await (await context.player()).api(name, betChange(context, betId));
    const next = describeBet(bet).can.rule ? [[{ label: "Resolve", action: actionId("resolve", bet.id) }]] : undefined;
    return { title: bet.question, lines: [[done]], buttons: next };
  },
});

export const rulingActions: Record<string, Action> = {
  close: aboutBet(
    (bet) => describeRefusals(bet).manage,
    (bet) =>
      textMessage(
        `End betting now? Nobody can join after that${bet.picksHidden ? ", and everyone's picks are shown" : ""}.`,
        closeButton(bet),
      ),
  ),
  closenow: change("POST /bets/{id}/close", "Betting is closed."),
  resolve: aboutBet((bet) => (mustCloseFirst(bet) ? undefined : ruleRefusal(bet)), askForResult, resolvePool),
  winner: aboutBet(ruleRefusal, (bet, [packed]) => confirmRuling(bet, unpackAnswer(packed))),
  result: answerStep("result", {
    title: "The result",
    refusalFor: ruleRefusal,
    expect: "behind",
    showBack: confirmRuling,
  }),
  tie: aboutBet(() => undefined, buildTie),
  rule: { run: rule },
  unrule: change("POST /bets/{id}/unresolve", "The ruling is taken back, and the stakes are in escrow again."),
  cancel: aboutBet(
    (bet) => describeRefusals(bet).cancel,
    (bet) => {
      const question = "Cancel this bet and return every stake?";
      const cancel: Button = { label: "Cancel the bet", action: actionId("cancelnow", bet.id), style: "danger" };
      const repost = { label: "Fix and repost", action: actionId("repost", bet.id) };
      const stop = describeBet(bet).can.stopRepeating
        ? [{ label: "Only stop it repeating", action: actionId("norepeat", bet.id) }]
        : [];
      return bet.viewer?.isCreator && !bet.pool
        ? textMessage(`${question} If it only has a mistake, fix and repost it.`, cancel, repost, ...stop)
        : textMessage(question, cancel, ...stop);
    },
  ),
  norepeat: change("DELETE /bets/{id}/repeat", "This bet goes on, and no other follows it."),
  cancelnow: change("POST /bets/{id}/cancel", "Cancelled. Every stake was returned."),
};
