import { DateTime } from "luxon";
import type { BetPick } from "../../../api/contract/kinds/kind.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { actionId, type Button, type Field, type Message, textMessage } from "../messages/message.ts";
import { typedInputs } from "../messages/pick-input.ts";
import {
  type Action,
  type CommandContext,
  interactionDigest,
  keep,
  loadKept,
  nothingIfRefused,
  readBet,
} from "./context.ts";

interface Entry {
  context: CommandContext;
  bet: Bet;
  /** The action's one argument after the bet's id. */
  argument: string;
  /** Empty when the form first opens. */
  typed: string;
}

interface FormStep {
  title: string;
  refusalFor(bet: Bet): string | undefined;
  field(entry: Entry): Promise<Field> | Field;
  /** Shows back what was typed, with a button that acts on it, or says in a sentence why it cannot be read. */
  showBack(entry: Entry): Promise<Message | string>;
}

/**
 * The action `name`, which opens a form of one field about a bet and also takes its answer. Sending the form changes
 * nothing. After bad input it opens again with what was typed.
 */
export const formStep = (name: string, step: FormStep): Action => ({
  mayOpenForm: () => true,
  async run(context, [betId = "", argument = "", keptId], values) {
    const bet = await readBet(context, betId);
    const refusal = step.refusalFor(bet);
    if (refusal) return textMessage(refusal);
    const action = actionId(name, bet.id, argument);
    const [typed] = Object.values(values);
    if (typed === undefined) {
      const kept = keptId ? await loadKept<{ typed: string }>(context, keptId).catch(nothingIfRefused) : undefined;
      const field = await step.field({ context, bet, argument, typed: kept?.typed ?? "" });
      return { action, title: step.title, submit: "Next", fields: [{ hint: bet.question, ...field }] };
    }
    const shown = await step.showBack({ context, bet, argument, typed });
    if (typeof shown !== "string") return { title: bet.question, ...shown };
    await keep(context, interactionDigest(context), { typed });
    const again: Button = {
      label: "Try again",
      action: actionId(action, interactionDigest(context)),
      style: "primary",
    };
    return { title: bet.question, ...textMessage(shown, again) };
  },
});

/** The player's own date, against which a typed one is read. */
export async function todayFor(context: CommandContext): Promise<string> {
  const zone = (await context.player()).user.timeZone ?? "UTC";
  return DateTime.fromJSDate(context.interaction.sentAt, { zone }).toISODate() ?? "";
}

interface AnswerStep extends Pick<FormStep, "title" | "refusalFor"> {
  /** A guess looks ahead and a result behind, which settles the year of a date that has none. */
  expect: "ahead" | "behind";
  showBack(bet: Bet, answer: BetPick): Message;
}

/** A step in which a guess or a result is typed, and read in the way of the bet's kind. */
export function answerStep(name: string, { title, refusalFor, expect, showBack }: AnswerStep): Action {
  const inputOf = ({ kind }: Bet) => {
    const input = typedInputs[kind];
    if (!input) throw new Error("Only a bet without options is offered a form for its answers.");
    return input;
  };
  return formStep(name, {
    title,
    refusalFor,
    field({ bet, typed }) {
      const { asks, placeholder } = inputOf(bet);
      return { kind: "line", name: "answer", label: `Enter ${asks(bet.terms)}`, placeholder, value: typed };
    },
    async showBack({ context, bet, typed }) {
      const today = await todayFor(context);
      const reading = inputOf(bet).read(bet.terms, typed, { today, expect });
      return reading.ok ? showBack(bet, reading.pick) : reading.error;
    },
  });
}
