import { MINUTE_MS } from "../../api/contract/durations.ts";
import { limits } from "../../api/contract/limits.ts";
import { dollarsFromCents, readAmount } from "../../api/contract/money.ts";
import { isBlank, repeatedOption, visibleLength } from "../../api/contract/text.ts";
import type { Category, Visibility } from "../../api/contract/vocabulary.ts";
import type { BetDraft, Variant } from "./draft.ts";

/** Messages by field. `form` holds an error that belongs to no single field. */
export type DraftErrors = Partial<Record<keyof BetDraft | "form", string>>;

/** The body of `POST /bets`. */
export interface CreateBetBody {
  question: string;
  description: string;
  outcomes: string[];
  wager_amount: number;
  deadline: string;
  resolveBy: string | null;
  evidence_requirement: string;
  category: Category;
  visibility: Visibility;
  optionIndex: number | null;
}

type DraftValidation = { ok: true; bet: CreateBetBody } | { ok: false; errors: DraftErrors };

function tooLong(label: string, text: string, limit: number): string | undefined {
  const over = visibleLength(text.trim()) - limit;
  return over > 0
    ? `${label} can be at most ${limit.toLocaleString("en-US")} characters (${over} too many)`
    : undefined;
}

function optionsError(options: string[], variant: Variant): string | undefined {
  if (options.length < limits.minOptions) {
    return variant === "quick" ? "Please provide at least two valid options" : "Please add at least two options";
  }
  if (options.length > limits.maxOptions) return `Maximum ${limits.maxOptions} options allowed`;
  const repeated = repeatedOption(options);
  if (repeated) return `“${repeated}” is there twice: options must differ in more than case or spacing`;
  return options.map((option) => tooLong("An option", option, limits.optionLength)).find(Boolean);
}

function stakeError(typed: string): string | undefined {
  const stake = readAmount(typed);
  if (!stake.ok) return stake.error;
  if (stake.cents < limits.minStakeCents) return "Minimum stake: $1";
  return stake.cents > limits.maxStakeCents ? "Maximum stake: $50" : undefined;
}

function tooFar(label: string, at: number, now: number): string | undefined {
  const latest = new Date(now).setFullYear(new Date(now).getFullYear() + limits.yearsAhead);
  return at > latest ? `${label} can be at most ${limits.yearsAhead} years ahead` : undefined;
}

function deadlineError(typed: string, now: number, noticeMs: number): string | undefined {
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
  const { question, description, evidenceRequirement, pick } = draft;
  const places = [...draft.options.keys()].filter((place) => !isBlank(draft.options[place] ?? ""));
  const outcomes = places.map((place) => draft.options[place]?.trim() ?? "");
  const errors: DraftErrors = {
    form:
      variant === "quick" && [question, draft.stake, draft.deadline].some(isBlank)
        ? "Please fill in all fields"
        : undefined,
    question: isBlank(question) ? "Please enter a bet question" : tooLong("Question", question, limits.questionLength),
    description: tooLong("Description", description, limits.proseLength),
    options: optionsError(outcomes, variant),
    stake: stakeError(draft.stake),
    deadline: deadlineError(draft.deadline, now, noticeMs),
    resolveBy: resolveByError(draft, now),
    evidenceRequirement: isBlank(evidenceRequirement)
      ? "Please specify evidence requirements"
      : tooLong("Evidence requirement", evidenceRequirement, limits.proseLength),
  };
  const stake = readAmount(draft.stake);
  if (!stake.ok || Object.values(errors).some(Boolean)) return { ok: false, errors };

  const bet = {
    question: question.trim(),
    description: description.trim(),
    outcomes,
    wager_amount: dollarsFromCents(stake.cents),
    deadline: new Date(draft.deadline).toISOString(),
    resolveBy: draft.resolveBy ? new Date(draft.resolveBy).toISOString() : null,
    evidence_requirement: evidenceRequirement.trim(),
    category: draft.category,
    visibility: draft.visibility,
    optionIndex: pick !== null && places.includes(pick) ? places.indexOf(pick) : null,
  };
  return { ok: true, bet };
}
