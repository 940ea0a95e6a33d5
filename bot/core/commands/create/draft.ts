import { wordStake } from "../../../../api/contract/describe-status.ts";
import type { BetDraft } from "../../../../api/contract/endpoints/draft.ts";
import type { BetTerms } from "../../../../api/contract/kinds/kind.ts";
import { type Asked, hasOptions, kindOf } from "../../../../api/contract/kinds/kinds.ts";
import { limits } from "../../../../api/contract/limits.ts";
import { dollarsFromCents, formatCents, readAmount } from "../../../../api/contract/money.ts";
import type { NewBetBody } from "../../../../api/contract/schemas/bet-input.ts";
import type { Bet } from "../../../../api/contract/schemas/bets.ts";
import type { ChatPerson } from "../../../../api/contract/schemas/chat.ts";
import type { KindName, RepeatInterval } from "../../../../api/contract/vocabulary.ts";

/** Someone from an earlier bet, or someone who was mentioned and may have no account until this one is posted. */
export type NamedPerson = { id: string; name: string } | ChatPerson;

/** A bet that is not posted yet, kept as typed, so that nothing is lost between a refusal and the next try. */
export type Draft = Omit<BetTerms, "outcomes"> & {
  question: string;
  /** A plain choice has none. */
  kind?: KindName;
  options: string[];
  /** One amount, a range such as "5 to 20", or a challenge's "30 against 10". */
  stake: string;
  /** ISO 8601 once understood, and until then the words that were typed. */
  deadline: string;
  resolveBy: string;
  timeZone: string;
  /** Unless it is set, the kind decides. */
  hidden?: boolean;
  repeat?: RepeatInterval;
  opponent?: NamedPerson;
  judge?: NamedPerson;
  /** What a rematch or a repost takes from the earlier bet, and the form does not show. */
  carried?: Partial<NewBetBody>;
  /** The line to read, while it waits for a time zone. */
  line?: { text: string; sentAt: string; mentions?: string[] };
};

export const blankDraft = (timeZone: string): Draft => ({
  question: "",
  options: ["Yes", "No"],
  stake: formatCents(limits.defaultStakeCents),
  deadline: "",
  resolveBy: "",
  timeZone,
});

export type Stakes = Pick<Bet, "stake" | "maxStake"> & { challenge: { stake: number } | null };

export function draftFrom(timeZone: string, parts: Partial<BetDraft>): Draft {
  const { question = "", kind, outcomes = [], unit, withoutGoingOver, sides, hidden } = parts;
  const { wager_amount: stake, maxStake = null, challenge = null } = parts;
  return {
    question,
    kind,
    options: outcomes,
    unit,
    withoutGoingOver,
    sides,
    hidden,
    stake: stake === undefined ? "" : wordStake({ stake, maxStake, challenge }),
    deadline: parts.deadline ?? "",
    resolveBy: parts.resolveBy && parts.resolveBy !== parts.deadline ? parts.resolveBy : "",
    timeZone,
  };
}

/** The draft's kind, with only the terms that it takes. Too many options for a choice make a list. */
export function askedBy({ kind = "choice", options, unit, withoutGoingOver, sides }: Draft): Asked {
  const all: BetTerms = { outcomes: options, unit, withoutGoingOver, sides };
  return {
    kind: hasOptions({ kind }) && options.length > limits.maxOptions ? "list" : kind,
    terms: Object.fromEntries(kindOf({ kind }).termNames.map((name) => [name, all[name]])),
  };
}

export const isHidden = (draft: Draft): boolean => draft.hidden ?? kindOf(askedBy(draft)).hidesPicks;

/** Reads the stake's words, or says why it cannot. One amount against a named opponent is a challenge at even stakes. */
export function stakesOf({ stake: typed, opponent }: Draft): Stakes | string {
  const [, first = typed, word = "", second = first] =
    /^(?:my)?(.*?\d.*?)(against(?: your)?|to your|vs?\.?|to|[-–—])(.+)$/i.exec(typed.trim()) ?? [];
  const [own, other] = [readAmount(first), readAmount(second)];
  if (!own.ok) return own.error;
  if (!other.ok) return other.error;
  if ([own, other].some(({ cents }) => cents < limits.minStakeCents || cents > limits.maxStakeCents)) {
    return "Every stake is from $1 to $50.";
  }
  const [stake, otherStake] = [dollarsFromCents(own.cents), dollarsFromCents(other.cents)];
  if (!/^(?:to|[-–—])$/i.test(word)) {
    return { stake, maxStake: null, challenge: word || opponent ? { stake: otherStake } : null };
  }
  if (opponent) return "A challenge has two fixed stakes. Write yours first, like 30 against 10.";
  if (otherStake < stake) return "A range starts with its lowest stake, like 5 to 20. A challenge is 30 against 10.";
  return { stake, maxStake: otherStake, challenge: null };
}

/** What the API would refuse about how the draft's parts go together, so that it is said before the preview. */
export function draftProblem(draft: Draft, { challenge, maxStake }: Stakes): string | undefined {
  const asked = askedBy(draft);
  if (challenge && asked.terms.outcomes?.length !== 2) return "A challenge needs exactly two options.";
  if (challenge && draft.repeat) return "A challenge cannot repeat.";
  if (maxStake && !hasOptions(asked)) return "Players can choose their own stake only on a bet with options.";
  if ((challenge || maxStake) && draft.hidden) return "Picks can be hidden only when everyone stakes the same.";
  return kindOf(asked).termsProblem?.(asked.terms);
}
