import { withEmoji, withoutDiscordMarkup } from "../../contract/chat-markup.ts";
import type { BetDraft } from "../../contract/endpoints/draft.ts";
import { kindOf } from "../../contract/kinds/kinds.ts";
import { limits } from "../../contract/limits.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import { newBet } from "../../contract/schemas/bet-input.ts";
import { invalid, Refusal } from "../../platform/errors.ts";
import { requireAhead, requireResultAfterDeadline } from "../lifecycle/date-checks.ts";
import { rulesOfNewBet } from "../lifecycle/new-bet-rules.ts";
import { type ParseContext, readDateTime } from "./date-time.ts";
import { catchParseError, cite, NoOptionsError, ParseError } from "./errors.ts";
import { kindAndTermsOf, takeSwitches } from "./implied-kind.ts";
import { splitLine } from "./question.ts";
import { withPlaceholders } from "./quotes.ts";
import type { Term } from "./term.ts";

/** Room for the longest question and options, in the widest emoji. */
const MAX_LINE_UNITS = 10_000;
const names = { stake: "stakes", deadline: "deadlines", resolveBy: "dates for the result" };

const iso = (date: Date): string => date.toISOString().replace(".000Z", "Z");

function valueOfOnly(kind: Term["kind"], terms: Term[]): number | undefined {
  const [term, another] = terms.filter((one) => one.kind === kind);
  if (term && another)
    throw new ParseError(`${cite(another.words)} and ${cite(term.words)} are two ${names[kind]}. Keep one.`);
  if (term?.value instanceof ParseError) throw term.value;
  return term?.value;
}

function requireValid(field: keyof typeof newBet.in.shape, value: unknown): void {
  const [issue] = newBet.in.shape[field].safeParse(value).error?.issues ?? [];
  if (issue) throw new ParseError(issue.message);
}

/** The deadline, and a challenger's side, may still be to come, so any will do here. */
function requireRulesAgree(draft: Partial<BetDraft>, now: Date): void {
  const body = newBet.safeParse({ ...draft, deadline: now.toISOString(), pick: draft.challenge && 0 });
  if (body.error) throw new ParseError(body.error.issues[0]?.message);
  rulesOfNewBet(body.data);
}

/** Every part is read even when one fails, so that the refusal can carry the others. */
export function readOneLineBet(typed: string, context: ParseContext, mentions: string[] = []): BetDraft {
  const { text, restore } = withPlaceholders(withEmoji(typed), mentions);
  const asSeen = (part: string): string => withoutDiscordMarkup(restore(part), context.timeZone);
  const draft: Partial<BetDraft> = {};
  const causes: Error[] = [];
  const step = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof ParseError || error instanceof Refusal)) throw error;
      causes.push(error);
    }
  };

  step(() => {
    if (typed.length > MAX_LINE_UNITS) throw new ParseError("That is too long for one bet.");
    const { switches, rest: line } = takeSwitches(text);
    if (switches.hidden) draft.hidden = true;
    const { question, rest, terms } = splitLine(line, context);
    draft.question = asSeen(question);
    step(() => requireValid("question", /^[?？!]*$/.test(question) ? "" : draft.question));
    step(() => {
      const { kind, terms: asked } = kindAndTermsOf(question, rest, switches);
      Object.assign(draft, asked, { kind, outcomes: (asked.outcomes ?? []).map(asSeen) });
      if (asked.sides) draft.sides = asked.sides.map(asSeen);
      requireValid("outcomes", draft.outcomes);
      requireValid("sides", draft.sides);
      const problem = kindOf({ kind }).termsProblem?.(draft);
      if (problem) throw new ParseError(problem);
    });
    step(() => {
      draft.wager_amount = dollarsFromCents(valueOfOnly("stake", terms) ?? limits.defaultStakeCents);
      const second = terms.find((term) => term.second)?.second;
      if (second?.rule === "maxStake") draft.maxStake = dollarsFromCents(second.cents);
      if (second?.rule === "challenge") draft.challenge = { stake: dollarsFromCents(second.cents) };
      for (const field of ["wager_amount", "maxStake", "challenge"] as const) requireValid(field, draft[field]);
    });
    for (const field of ["deadline", "resolveBy"] as const) {
      step(() => {
        const at = valueOfOnly(field, terms);
        if (at !== undefined) requireAhead(field, new Date(at), context.now);
        draft[field] = at === undefined ? null : iso(new Date(at));
      });
    }
    if (draft.deadline && draft.resolveBy)
      requireResultAfterDeadline(new Date(draft.resolveBy), new Date(draft.deadline));
  });
  if (causes.length === 0) step(() => requireRulesAgree(draft, context.now));
  if (causes.length === 0) return draft as BetDraft;
  const message = causes.map((cause) => asSeen(cause.message).replace(/\.?$/, ".")).join(" ");
  const lacksOnlyOptions = causes.every((cause) => cause instanceof NoOptionsError);
  throw new Refusal(400, "invalid", message, { field: "text", extra: { draft, lacksOnlyOptions } });
}

export function readDeadline(text: string, context: ParseContext): string {
  const moment = catchParseError(() => readDateTime(text, context));
  if (moment instanceof ParseError) throw invalid("text", moment.message);
  requireAhead("deadline", moment, context.now);
  return iso(moment);
}
