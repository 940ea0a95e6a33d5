import type { QuestionDraft } from "../../../contract/endpoints/draft.ts";
import type { BetTerms } from "../../../contract/kinds/kind.ts";
import { limits } from "../../../contract/limits.ts";
import { newQuestions } from "../../../contract/schemas/pools.ts";
import { counted } from "../../../contract/text.ts";
import type { QuestionKind } from "../../../contract/vocabulary.ts";
import { invalid } from "../../../platform/errors.ts";
import { requireAhead } from "../../lifecycle/date-checks.ts";
import { validTerms } from "../../refusals.ts";
import type { ParseContext } from "../date-time.ts";
import { cite, ParseError } from "../errors.ts";
import { kindAndTermsOf, takeSwitches } from "../implied-kind.ts";
import { splitLine } from "../question.ts";
import { type DateHabits, deadlineOf, habitsOf } from "./deadlines.ts";
import { HAS_CLOCK } from "./patterns.ts";
import { readResult } from "./result.ts";
import { inRow, type Row, refuseRow } from "./row.ts";
import { readRows } from "./rows.ts";

/** A row, and what it asks. */
type Asking = Row & { kind: QuestionKind; terms: BetTerms };

function askedInOneLine(row: Row, context: ParseContext): Asking {
  const { switches, rest: line } = takeSwitches(row.text);
  const { question, rest, terms } = splitLine(line, context);
  const [when, other] = terms;
  const stray = other ?? (when?.kind === "deadline" ? undefined : when);
  if (stray)
    throw new ParseError(`${cite(stray.words)} does not fit: a pool's question has only options and a deadline.`);
  // A date in digits may yet be settled by the other rows.
  if (when?.value instanceof ParseError && !/\d[/.]\d/.test(when.words)) throw when.value;
  const date = when ? { date: when.words, time: undefined } : {};
  return { ...row, ...date, question, ...kindAndTermsOf(question, rest, switches) } as Asking;
}

function askedIn(row: Row, context: ParseContext): Asking {
  const { sides, question = "", options: outcomes = [] } = row;
  if (row.problem) throw new ParseError(row.problem);
  if (row.isOneLine) return askedInOneLine(row, context);
  if (sides) return { ...row, date: row.date ?? row.remark, kind: "score", terms: { sides } };
  if (outcomes.length > 0)
    return { ...row, kind: outcomes.length > limits.maxOptions ? "list" : "choice", terms: { outcomes } };
  if (question.length > limits.proseLength) throw new ParseError("Its question is too long.");
  return { ...row, ...kindAndTermsOf(question, "", {}) } as Asking;
}

function draftOf(row: Asking, habits: DateHabits, context: ParseContext): QuestionDraft {
  const checked = newQuestions.element.safeParse({
    ...row.terms,
    kind: row.kind,
    question: row.question,
    round: row.round,
    points: row.points && Number(row.points.replace(/,0+$/, "")),
    deadline: context.now.toISOString(),
  });
  if (checked.error) throw new ParseError(checked.error.issues[0]?.message);
  const { question, round, points } = checked.data;
  const { kind, terms } = validTerms(row.kind, checked.data);
  return {
    question: question || (terms.sides ?? terms.outcomes ?? []).join(" v "),
    kind,
    ...terms,
    deadline: deadlineOf(row, habits, context)?.toISOString().replace(".000Z", "Z") ?? null,
    ...(round && { round }),
    ...(row.points && { points }),
    ...(row.result && { result: readResult({ kind, terms }, row.result, context) }),
  };
}

/** Words above the first question are a title, unless they look like a game that was mistyped. */
function withoutTitle(rows: Row[]): Row[] {
  const first = rows.findIndex(({ problem, text, time, result }) => !problem || time || result || HAS_CLOCK.test(text));
  return rows.slice(Math.max(first, 0));
}

export function readPastedQuestions(text: string, context: ParseContext, keepPast = false): QuestionDraft[] {
  const pasted = withoutTitle(readRows(text));
  if (pasted.length === 0) throw invalid("text", "There are no games or questions in that. Write one on each line.");
  const rows = pasted.map((row, place) => {
    if (place === limits.poolQuestions) throw refuseRow(row.number, `A pool can have at most ${place} questions`);
    return inRow(row, () => askedIn(row, context));
  });
  const habits = habitsOf(rows);
  const drafts = rows.map((row) => ({ row, draft: inRow(row, () => draftOf(row, habits, context)) }));
  if (keepPast) return drafts.map(({ draft }) => draft);

  const [past, ...others] = drafts.filter(({ draft }) => draft.deadline && new Date(draft.deadline) <= context.now);
  if (past) {
    const remedy = others.length > 0 ? ` or ${counted(others.length, "other row")}. Remove them` : ". Remove it";
    throw refuseRow(
      past.row.number,
      `It is too late to pick on ${cite(past.draft.question)}${remedy}, or give a later date and time`,
    );
  }
  return drafts.map(({ row, draft }) => {
    inRow(row, () => draft.deadline && requireAhead("deadline", new Date(draft.deadline), context.now));
    return draft;
  });
}
