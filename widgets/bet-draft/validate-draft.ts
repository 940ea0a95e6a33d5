import { MINUTE_MS } from "../../api/contract/durations.ts";
import type { BetPick, BetTerms } from "../../api/contract/kinds/kind.ts";
import { hasOptions, kindOf } from "../../api/contract/kinds/kinds.ts";
import { limits } from "../../api/contract/limits.ts";
import { dollarsFromCents, formatDollars, readAmount } from "../../api/contract/money.ts";
import type { NewQuestionBody } from "../../api/contract/schemas/pools.ts";
import { isBlank, visibleLength } from "../../api/contract/text.ts";
import type { Category, KindName, RepeatInterval, Visibility } from "../../api/contract/vocabulary.ts";
import {
  type BetDraft,
  canRepeat,
  filledOptions,
  hidesPicks,
  stakeRuleOf,
  type TermsDraft,
  termsOf,
  type Variant,
} from "./draft.ts";
import { localTimeZone } from "./local-time.ts";

/** Messages by field. `form` holds an error that belongs to no single field. */
export type DraftErrors = Partial<Record<keyof BetDraft | "form", string>>;

/** The body of `POST /bets`. */
export interface CreateBetBody extends BetTerms {
  question: string;
  description: string;
  kind: KindName;
  wager_amount: number;
  maxStake?: number;
  /** The creator's own, with `maxStake`. */
  stake?: number;
  challenge?: { stake: number; opponentId?: string };
  hidden: boolean;
  judgeId?: string;
  deadline: string;
  resolveBy: string | null;
  evidence_requirement: string;
  category: Category;
  visibility: Visibility;
  pick: BetPick | null;
  groupId?: string;
  repeat?: { every: RepeatInterval; timeZone: string };
  questions?: NewQuestionBody[];
}

type DraftValidation = { ok: true; bet: CreateBetBody } | { ok: false; errors: DraftErrors };

export function tooLong(label: string, text: string, limit: number): string | undefined {
  const over = visibleLength(text.trim()) - limit;
  return over > 0
    ? `${label} can be at most ${limit.toLocaleString("en-US")} characters (${over} too many)`
    : undefined;
}

/** The field that holds each of the API's terms. */
export const termFields: Record<keyof BetTerms, keyof BetDraft> = {
  outcomes: "options",
  unit: "unit",
  withoutGoingOver: "withoutGoingOver",
  sides: "sides",
};

export function termsErrors(draft: TermsDraft, variant: Variant = "full", isChallenge = false): DraftErrors {
  const terms = termsOf(draft);
  const { outcomes, unit = "", sides = [] } = terms;
  if (outcomes && outcomes.length < limits.minOptions) {
    return { options: `Please ${variant === "quick" ? "provide at least two valid" : "add at least two"} options` };
  }
  if (isChallenge && outcomes?.length !== 2) {
    return { options: "A challenge needs exactly two options: your side and theirs" };
  }
  const { termNames, termsProblem } = kindOf(draft);
  const problem = termsProblem?.(terms);
  if (problem && termNames[0]) return { [termFields[termNames[0]]]: problem };
  return {
    options: outcomes
      ?.map((option, place) => tooLong(`Option ${place + 1}`, option, limits.optionLength))
      .find(Boolean),
    unit: tooLong("The unit", unit, limits.unitLength),
    sides: sides.map((side) => tooLong("A side", side, limits.optionLength)).find(Boolean),
  };
}

/** Null for no pick, which is also what a pick of a blank option is. */
function pickOf(draft: BetDraft): BetPick | null {
  if (!hasOptions(draft)) return draft.guesses[draft.kind]?.result ?? null;
  const { options, pick } = draft;
  if (pick === null || isBlank(options[pick] ?? "")) return null;
  return filledOptions({ options: options.slice(0, pick) }).length;
}

/** NaN for what is not an amount, so that it compares with nothing. */
function dollarsOf(typed: string): number {
  const amount = readAmount(typed);
  return amount.ok ? dollarsFromCents(amount.cents) : Number.NaN;
}

type Stakes = Pick<CreateBetBody, "wager_amount" | "maxStake" | "stake" | "challenge">;

export function stakesOf(draft: BetDraft): Stakes {
  const wager_amount = dollarsOf(draft.stake);
  const orTheSame = (typed: string): number => (isBlank(typed) ? wager_amount : dollarsOf(typed));
  switch (stakeRuleOf(draft)) {
    case "equal":
      return { wager_amount };
    case "own": {
      const stake = pickOf(draft) === null ? undefined : orTheSame(draft.ownStake);
      return { wager_amount, maxStake: dollarsOf(draft.maxStake), stake };
    }
    case "challenge":
      return { wager_amount, challenge: { stake: orTheSame(draft.theirStake), opponentId: draft.opponent?.id } };
  }
}

function stakeError(typed: string): string | undefined {
  const stake = readAmount(typed);
  if (!stake.ok) return stake.error;
  if (stake.cents < limits.minStakeCents) return "Minimum stake: $1";
  return stake.cents > limits.maxStakeCents ? "Maximum stake: $50" : undefined;
}

function stakeRuleErrors(draft: BetDraft): DraftErrors {
  const { wager_amount: lowest, maxStake: highest, stake, challenge } = stakesOf(draft);
  if (challenge) {
    const isJudgePlaying = draft.judge && draft.judge.id === challenge.opponentId;
    return {
      theirStake: isBlank(draft.theirStake) ? undefined : stakeError(draft.theirStake),
      pick: pickOf(draft) === null ? "Please choose your side" : undefined,
      judge: isJudgePlaying ? "A judge cannot play, so your opponent cannot be the judge." : undefined,
    };
  }
  if (highest === undefined) return {};
  const maxStake =
    stakeError(draft.maxStake) ?? (highest < lowest ? "The highest stake cannot be below the lowest" : undefined);
  if (maxStake || stake === undefined || isBlank(draft.ownStake)) return { maxStake };
  const isOutside = stake < lowest || stake > highest;
  const range = `Your stake must be from ${formatDollars(lowest)} to ${formatDollars(highest)}`;
  return { ownStake: isOutside ? range : stakeError(draft.ownStake) };
}

function tooFar(label: string, at: number, now: number): string | undefined {
  const latest = new Date(now).setFullYear(new Date(now).getFullYear() + limits.yearsAhead);
  return at > latest ? `${label} can be at most ${limits.yearsAhead} years ahead` : undefined;
}

export function deadlineError(typed: string, now: number, noticeMs: number): string | undefined {
  if (typed === "") return "Please set a deadline";
  const at = Date.parse(typed);
  if (Number.isNaN(at)) return "Invalid deadline date format";
  if (at <= now) return "Deadline must be in the future";
  // The field has no seconds, so its earliest choice is up to a minute short.
  if (at + MINUTE_MS < now + noticeMs) return "Give your friends at least 30 minutes to join";
  return tooFar("Deadline", at, now);
}

function resolveByError({ resolveBy, deadline }: BetDraft, now: number): string | undefined {
  if (resolveBy === "") return undefined;
  const at = Date.parse(resolveBy);
  if (Number.isNaN(at)) return "Enter a whole date and time, or leave this empty";
  return at < Date.parse(deadline)
    ? "The result cannot be expected before the deadline"
    : tooFar("Result expected", at, now);
}

/** Checks every field at once. `noticeMs` is 0 for a draft that has already been previewed. */
export function validateDraft(
  draft: BetDraft,
  variant: Variant,
  now: number,
  noticeMs: number = limits.formNoticeMs,
): DraftValidation {
  const { question, description, evidenceRequirement } = draft;
  const errors: DraftErrors = {
    form:
      variant === "quick" && [question, draft.stake, draft.deadline].some(isBlank)
        ? "Please fill in all fields"
        : undefined,
    question: isBlank(question) ? "Please enter a bet question" : tooLong("Question", question, limits.questionLength),
    description: tooLong("Description", description, limits.proseLength),
    ...termsErrors(draft, variant, stakeRuleOf(draft) === "challenge"),
    stake: stakeError(draft.stake),
    ...stakeRuleErrors(draft),
    guesses: draft.guesses[draft.kind]?.problem,
    deadline: deadlineError(draft.deadline, now, noticeMs),
    resolveBy: resolveByError(draft, now),
    evidenceRequirement: isBlank(evidenceRequirement)
      ? "Please specify evidence requirements"
      : tooLong("Evidence requirement", evidenceRequirement, limits.proseLength),
  };
  if (Object.values(errors).some(Boolean)) return { ok: false, errors };

  const bet: CreateBetBody = {
    question: question.trim(),
    description: description.trim(),
    kind: draft.kind,
    ...termsOf(draft),
    ...stakesOf(draft),
    hidden: hidesPicks(draft),
    judgeId: draft.judge?.id,
    deadline: new Date(draft.deadline).toISOString(),
    resolveBy: draft.resolveBy ? new Date(draft.resolveBy).toISOString() : null,
    evidence_requirement: evidenceRequirement.trim(),
    category: draft.category,
    visibility: draft.group ? "link" : draft.visibility,
    pick: pickOf(draft),
    groupId: draft.group?.id,
    repeat: draft.repeat && canRepeat(draft) ? { every: draft.repeat, timeZone: localTimeZone() } : undefined,
  };
  return { ok: true, bet };
}
