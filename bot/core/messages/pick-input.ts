import type { BetPick, BetResult, BetTerms, PickReading } from "../../../api/contract/kinds/kind.ts";
import { hasOptions } from "../../../api/contract/kinds/kinds.ts";
import { type DateContext, readDate } from "../../../api/contract/kinds/typed/read-date.ts";
import { readNumber } from "../../../api/contract/kinds/typed/read-number.ts";
import { readScore } from "../../../api/contract/kinds/typed/read-score.ts";
import { limits } from "../../../api/contract/limits.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { KindName } from "../../../api/contract/vocabulary.ts";
import { actionId, type Button, type Message } from "./message.ts";

/** How a pick or a result is typed into a form. */
interface TypedInput {
  /** What is asked for, as it completes "Guess …". */
  asks(terms: BetTerms): string;
  placeholder: string;
  read(terms: BetTerms, typed: string, context: DateContext): PickReading;
}

/** Null for a kind whose picks are chosen from its options, and for a pool, whose questions have their own kinds. */
export const typedInputs: Record<KindName, TypedInput | null> = {
  choice: null,
  list: null,
  number: { asks: ({ unit }) => (unit ? `a number, in ${unit}` : "a number"), placeholder: "3.4", read: readNumber },
  date: { asks: () => "a date", placeholder: "4 March", read: (_terms, typed, context) => readDate(typed, context) },
  score: {
    asks: ({ sides }) => (sides ? `the score, ${sides.join(" v ")}` : "a score"),
    placeholder: "2-1",
    read: readScore,
  },
  pool: null,
};

const NONE = "none";

/** Writes a pick or a result for an action. Rising indexes become bits, so that a tie of any size fits in a button. */
export function packAnswer(answer: BetResult | null): string {
  if (answer === null) return NONE;
  const isSet =
    Array.isArray(answer) &&
    answer.every((index, at) => index > (answer[at - 1] ?? -1) && index < limits.maxListOptions);
  if (!isSet) return JSON.stringify(answer);
  return `0x${answer.reduce((bits, index) => bits | (1n << BigInt(index)), 0n).toString(16)}`;
}

export function unpackAnswer(packed = ""): BetResult {
  if (!packed.startsWith("0x")) return JSON.parse(packed);
  return [...BigInt(packed).toString(2)].reverse().flatMap((bit, index) => (bit === "1" ? index : []));
}

export const unpackPick = (packed?: string): BetPick => unpackAnswer(packed) as BetPick;

export const unpackAnswerOrNone = (packed?: string): BetResult | null =>
  packed === NONE ? null : unpackAnswer(packed);

/** This many options of the greatest length fit in one message, both whole and in its menu. */
export const PAGE_SIZE = 20;

/** The buttons to a page's neighbours. They run `action` with a page's number added. */
export function pageTurns(total: number, action: string, page = "0"): Button[] {
  const turn = (label: string, to: number): Button[] =>
    to >= 0 && to * PAGE_SIZE < total ? [{ label, action: actionId(action, to) }] : [];
  return [...turn("Previous", Number(page) - 1), ...turn("Next", Number(page) + 1)];
}

export function pageOf<Item>(items: Item[], action: string, page = "0"): { shown: Item[]; turns: Button[] } {
  const from = Number(page) * PAGE_SIZE;
  return { shown: items.slice(from, from + PAGE_SIZE), turns: pageTurns(items.length, action, page) };
}

interface OptionChoice {
  /** What choosing an option runs. */
  actionFor(index: number): string;
  /** The action that shows this message, for turning its pages. */
  shownBy: string;
  page?: string;
  except?: number[];
  style?: Button["style"];
}

/** A bet, or a pool's question. */
type Offering = { options: { id: number; text: string }[] };

const fitsOnButtons = (bet: Offering): boolean => bet.options.length <= limits.maxOptions;

/** Adds a bet's options to a message: a few as buttons, and more as pages with a menu. */
export function withOptions(message: Message, bet: Offering, choice: OptionChoice): Message {
  const { actionFor, shownBy, page, except = [], style } = choice;
  const { lines, buttons = [] } = message;
  const offered = bet.options.filter(({ id }) => !except.includes(id));
  if (fitsOnButtons(bet) || offered.length === 0) {
    const row = offered.map(({ id, text }) => ({ label: text, action: actionFor(id), style }));
    return { ...message, buttons: [row, ...buttons] };
  }
  const { shown, turns } = pageOf(offered, shownBy, page);
  // A menu cuts long labels short, and the numbers still tell them apart.
  const choices = shown.map(({ id, text }) => ({ label: `${id + 1}. ${text}`, value: actionFor(id) }));
  return {
    ...message,
    lines: [...lines, ...choices.map(({ label }) => [label])],
    buttons: [turns, ...buttons],
    menu: { placeholder: "Choose an option", choices },
  };
}

/** A join names the judge that was shown beside its button, so nobody joins under one whom they have not seen. */
export const joinAction = (bet: Bet, pick: BetResult, stakeCents?: number): string =>
  actionId("join", bet.id, packAnswer(pick), bet.judge?.id ?? "", stakeCents ?? "").replace(/:+$/, "");

export const optionAction = (bet: Bet, index: number): string =>
  bet.maxStake ? actionId("stake", bet.id, index) : joinAction(bet, index);

/** The buttons that start joining. They are the same for everyone, and where they can, they join in one press. */
export function joinButtons(bet: Bet): Button[] {
  const button = (label: string, action: string): Button => ({ label, action, style: "primary" });
  if (bet.challenge) {
    const decline: Button = { label: "Decline", action: actionId("decline", bet.id), style: "danger" };
    return [button("Accept", joinAction(bet, bet.challenge.option)), ...(bet.challenge.isOpenToAll ? [] : [decline])];
  }
  if (!hasOptions(bet)) return [button("Make a guess", actionId("guess", bet.id))];
  if (!fitsOnButtons(bet)) return [button("Pick an option", actionId("pick", bet.id))];
  return bet.options.map(({ id, text }) => button(text, optionAction(bet, id)));
}
