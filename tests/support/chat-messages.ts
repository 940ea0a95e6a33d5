import type { Bet } from "../../api/contract/schemas/bets.ts";
import { actionNamed } from "../../bot/core/commands/actions.ts";
import { type Draft, draftFrom } from "../../bot/core/commands/create/draft.ts";
import { formOf, isLongList, optionsForm } from "../../bot/core/commands/create/draft-form.ts";
import { previewOf } from "../../bot/core/commands/create/preview.ts";
import { announcementOf, cardOf } from "../../bot/core/messages/card.ts";
import type { Form, Message } from "../../bot/core/messages/message.ts";
import { packAnswer } from "../../bot/core/messages/pick-input.ts";

const DRAFT_ID = "0".repeat(24);

function draftOf(bet: Bet): Draft {
  const { question, kind, terms, stake, maxStake, challenge, hidden, deadline } = bet;
  const parts = { question, kind, ...terms, wager_amount: stake, maxStake, challenge, hidden, deadline };
  return { ...draftFrom("UTC", parts), judge: bet.judge, opponent: challenge?.opponent };
}

/** The forms that edit a draft of this bet. */
export function formsFor(bet: Bet): Form[] {
  const draft = draftOf(bet);
  return [formOf(DRAFT_ID, draft), ...(isLongList(draft) ? [optionsForm(DRAFT_ID, draft)] : [])];
}

/** What the channel is told about a bet, its preview, and the private steps of someone who may do everything. */
export async function messagesFor(bet: Bet): Promise<Message[]> {
  const may = { isRuler: true, isChallenged: true, canAccept: true, canDispute: true, canVote: true };
  const seen = { ...bet, viewer: { ...may, pick: null, vote: null, outcome: null } };
  const context = { player: async () => ({ api: async () => seen }) };
  const answer = packAnswer(bet.dispute?.ruling ?? bet.guesses[0]?.pick ?? (bet.options.length > 0 ? [0, 1] : null));
  const steps = [
    ...["pick", "picks", "resolve", "review", "dispute", "ballot"].map((verb) => [verb]),
    ...(answer === "none" ? [] : [["winner", answer]]),
    ...(bet.options.length > 0 ? [["tie", "winner", answer]] : []),
    ...(bet.maxStake ? [["stake", "1"]] : []),
  ].filter(([verb]) => bet.status === "resolved" || !["review", "dispute"].includes(verb));
  const answers = await Promise.all(
    steps.map(([verb, ...args]) => actionNamed(verb).run(context, [bet.id, ...args], {})),
  );
  return [cardOf(bet), announcementOf("result", bet), previewOf(DRAFT_ID, draftOf(bet), bet), ...answers];
}

/** The texts that a card shows whole: its question, and its options unless they are a long list. */
export const textsOnCard = ({ question, options }: Bet): string[] => [
  question,
  ...(options.length <= 5 ? options.map(({ text }) => text) : []),
];
