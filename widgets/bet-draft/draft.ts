import type { BetTerms } from "../../api/contract/kinds/kind.ts";
import { hasOptions, kindOf } from "../../api/contract/kinds/kinds.ts";
import { limits } from "../../api/contract/limits.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { isBlank } from "../../api/contract/text.ts";
import {
  type Category,
  categories,
  type KindName,
  type QuestionKind,
  quickEvidenceRequirement,
  type RepeatInterval,
  type Visibility,
} from "../../api/contract/vocabulary.ts";
import type { ResultDraft } from "../kinds/kind.ts";

export type Variant = "full" | "quick";

export type StakeRule = "equal" | "own" | "challenge";

export type TermsDraft = Pick<BetDraft, "kind" | "options" | "unit" | "withoutGoingOver" | "sides">;

/** One question of a pool, as typed so far. A `choice` with many options is sent as a `list`. */
export interface QuestionDraft extends TermsDraft {
  question: string;
  kind: Exclude<QuestionKind, "list">;
  deadline: string;
  round: string;
  points: string;
}

export interface PoolDraft {
  questions: QuestionDraft[];
  /** Text that has yet to be read as questions. */
  pasted: string;
  /** What the questions of two sides ask for: the score, or else the winner. */
  asksScores: boolean;
  allowsDraws: boolean;
}

export const emptyPool: PoolDraft = { questions: [], pasted: "", asksScores: false, allowsDraws: true };

/**
 * A bet as typed so far. It keeps the fields of every kind and stake rule, so that switching between them loses nothing.
 * Times are local, as a `datetime-local` field holds them: `2030-01-31T18:00`.
 */
export interface BetDraft extends PoolDraft {
  question: string;
  description: string;
  kind: KindName;
  options: string[];
  unit: string;
  withoutGoingOver: boolean;
  sides: string[];
  stakeRule: StakeRule;
  /** Everyone's stake, the lowest of own stakes, or the creator's in a challenge. */
  stake: string;
  maxStake: string;
  /** What the creator puts on their pick, where stakes are the players' own. Empty for the lowest. */
  ownStake: string;
  /** What the opponent stakes. Empty for as much as the creator. */
  theirStake: string;
  /** Null leaves a challenge to whoever takes it first. */
  opponent: Person | null;
  judge: Person | null;
  /** Null for whatever is usual for the kind. */
  hidden: boolean | null;
  deadline: string;
  /** Empty for the same moment as the deadline. */
  resolveBy: string;
  evidenceRequirement: string;
  category: Category;
  visibility: Visibility;
  /** `isFixed` when the page has chosen it, and the form offers no other. */
  group: { id: string; name: string; isFixed?: boolean } | null;
  repeat: RepeatInterval | null;
  /** The creator's own pick, as a place in `options`, blanks included. */
  pick: number | null;
  /** The same for the kinds without options. */
  guesses: Partial<Record<KindName, ResultDraft>>;
  /** The one line that the quick form fills itself from. */
  line?: string;
}

export function startingDraft(variant: Variant, initial: Partial<BetDraft> = {}): BetDraft {
  return {
    question: "",
    description: "",
    kind: "choice",
    options: variant === "quick" ? ["Yes", "No"] : ["", ""],
    unit: "",
    withoutGoingOver: false,
    sides: ["", ""],
    stakeRule: "equal",
    stake: String(limits.defaultStakeCents / 100),
    maxStake: String(limits.maxStakeCents / 100),
    ownStake: "",
    theirStake: "",
    opponent: null,
    judge: null,
    hidden: null,
    deadline: "",
    resolveBy: "",
    evidenceRequirement: variant === "quick" ? quickEvidenceRequirement : "",
    category: "Other",
    visibility: "friends",
    group: null,
    repeat: null,
    pick: null,
    guesses: {},
    ...emptyPool,
    ...Object.fromEntries(Object.entries(initial).filter(([, value]) => value !== undefined)),
  };
}

/** The initial values from an embed's attributes or a URL, where the category may be in any case, or unknown. */
export function suggestedDraft(question?: string | null, category?: string | null): Partial<BetDraft> {
  return {
    question: question || undefined,
    category: categories.find((known) => known.toLowerCase() === category?.trim().toLowerCase()),
  };
}

/** Only a bet with options can have stakes that differ. */
export const stakeRuleOf = (draft: BetDraft): StakeRule => (hasOptions(draft) ? draft.stakeRule : "equal");

/** Only a bet with equal stakes can hide its picks. */
export const hidesPicks = (draft: BetDraft): boolean =>
  stakeRuleOf(draft) === "equal" && (draft.hidden ?? kindOf(draft).hidesPicks);

export const canRepeat = (draft: BetDraft): boolean => draft.kind !== "pool" && stakeRuleOf(draft) !== "challenge";

export const filledOptions = ({ options }: Pick<BetDraft, "options">): string[] =>
  options.filter((option) => !isBlank(option)).map((option) => option.trim());

/** The terms that the draft's kind takes, as they will be sent. */
export function termsOf(draft: TermsDraft): BetTerms {
  const typed: BetTerms = {
    outcomes: filledOptions(draft),
    unit: draft.unit.trim() || undefined,
    withoutGoingOver: draft.withoutGoingOver,
    sides: draft.sides.map((side) => (isBlank(side) ? "" : side.trim())),
  };
  return Object.fromEntries(kindOf(draft).termNames.map((name) => [name, typed[name]]));
}

/** Replaces the options. The pick follows its option's text, or is cleared if that has gone. */
export function withOptions(draft: BetDraft, options: string[]): Pick<BetDraft, "options" | "pick"> {
  const picked = draft.options[draft.pick ?? -1];
  return { options, pick: picked && options.includes(picked) ? options.indexOf(picked) : null };
}

/** Removes an option. The pick keeps pointing at the same option, or is cleared if that is the one removed. */
export function withoutOption({ options, pick }: BetDraft, place: number): Pick<BetDraft, "options" | "pick"> {
  return {
    options: options.toSpliced(place, 1),
    pick: pick === null || pick === place ? null : pick - (pick > place ? 1 : 0),
  };
}
