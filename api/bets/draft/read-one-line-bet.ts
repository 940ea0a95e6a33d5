import type { BetDraft } from "../../contract/endpoints/draft.ts";
import { limits } from "../../contract/limits.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import { newBet } from "../../contract/schemas/bet-input.ts";
import { invalid, Refusal } from "../../platform/errors.ts";
import { requireAhead, requireResultAfterDeadline } from "../lifecycle/dates.ts";
import { readMoment, type Setting } from "./moment.ts";
import { readOptions } from "./options.ts";
import { splitLine } from "./question.ts";
import type { Term } from "./term.ts";
import { attempt, cite, Unclear } from "./unclear.ts";

/** Room for the longest question and options, in the widest emoji. */
const MAX_LINE_UNITS = 10_000;
const names = { stake: "stakes", deadline: "deadlines", resolveBy: "dates for the result" };

const iso = (date: Date): string => date.toISOString().replace(".000Z", "Z");

function valueOfOnly(kind: Term["kind"], terms: Term[]): number | undefined {
  const [term, another] = terms.filter((one) => one.kind === kind);
  if (term && another)
    throw new Unclear(`${cite(another.words)} and ${cite(term.words)} are two ${names[kind]}. Keep one.`);
  if (term?.value instanceof Unclear) throw term.value;
  return term?.value;
}

function requireValid(field: "question" | "outcomes" | "wager_amount", value: unknown): void {
  const [issue] = newBet.in.shape[field].safeParse(value).error?.issues ?? [];
  if (issue) throw new Unclear(issue.message);
}

/** Every part is read even when one fails, so that the refusal can carry the others. */
export function readOneLineBet(text: string, setting: Setting): BetDraft {
  const draft: Partial<BetDraft> = {};
  const causes: string[] = [];
  const step = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Unclear || error instanceof Refusal)) throw error;
      causes.push(error.message.replace(/\.?$/, "."));
    }
  };

  step(() => {
    if (text.length > MAX_LINE_UNITS) throw new Unclear("That is too long for one bet.");
    const { question, rest, terms } = splitLine(text, setting);
    draft.question = question;
    step(() => requireValid("question", /^[?？!]*$/.test(question) ? "" : question));
    step(() => {
      draft.outcomes = readOptions(rest);
      requireValid("outcomes", draft.outcomes);
    });
    step(() => {
      draft.wager_amount = dollarsFromCents(valueOfOnly("stake", terms) ?? limits.defaultStakeCents);
      requireValid("wager_amount", draft.wager_amount);
    });
    for (const field of ["deadline", "resolveBy"] as const) {
      step(() => {
        const at = valueOfOnly(field, terms);
        if (at !== undefined) requireAhead(field, new Date(at), setting.now);
        draft[field] = at === undefined ? null : iso(new Date(at));
      });
    }
    if (draft.deadline && draft.resolveBy)
      requireResultAfterDeadline(new Date(draft.resolveBy), new Date(draft.deadline));
  });
  if (causes.length > 0) throw new Refusal(400, "invalid", causes.join(" "), { field: "text", extra: { draft } });
  return draft as BetDraft;
}

export function readDeadline(text: string, setting: Setting): string {
  const moment = attempt(() => readMoment(text, setting));
  if (moment instanceof Unclear) throw invalid("text", moment.message);
  requireAhead("deadline", moment, setting.now);
  return iso(moment);
}
