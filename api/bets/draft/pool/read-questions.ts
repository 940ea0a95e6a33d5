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
import { deadlineOf, habitsOf } from "./deadlines.ts";
import { readResult } from "./result.ts";
import { eachRow, type Row, refuseRow } from "./row.ts";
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

/** Holds a row to the rules of `POST /bets`, in all but its deadline. */
function draftOf(row: Asking, context: ParseContext): QuestionDraft {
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
  if (!question && !terms.sides) throw new ParseError("Its question is missing.");
  return {
    question: question || (terms.sides ?? []).join(" v "),
    kind,
    ...terms,
    deadline: null,
    ...(round && { round }),
    ...(row.points && { points }),
    ...(row.result && { result: readResult({ kind, terms }, row.result, context) }),
  };
}

function rowsBelowTitle(text: string): Row[] {
  const all = readRows(text);
  const first = all.findIndex(({ mayBeTitle }) => !mayBeTitle);
  const rows = all.slice(Math.max(first, 0));
  if (rows.length === 0) throw invalid("text", "There are no games or questions in that. Write one on each line.");
  const oneTooMany = rows.filter(({ problem }) => !problem)[limits.poolQuestions];
  if (oneTooMany) throw refuseRow(oneTooMany.number, `A pool can have at most ${limits.poolQuestions} questions`);
  return rows;
}

export async function readPastedQuestions(
  text: string,
  context: ParseContext,
  keepPast = false,
): Promise<QuestionDraft[]> {
  const rows = await eachRow(rowsBelowTitle(text), (pasted) => {
    const row = askedIn(pasted, context);
    return { ...row, draft: draftOf(row, context) };
  });
  const habits = habitsOf(rows);
  const late: typeof rows = [];
  const drafts = await eachRow(rows, (row) => {
    const deadline = deadlineOf(row, habits, context);
    if (deadline && deadline <= context.now) late.push(row);
    else if (deadline) requireAhead("deadline", deadline, context.now);
    return { ...row.draft, deadline: deadline?.toISOString().replace(".000Z", "Z") ?? null };
  });

  const [first, ...others] = late;
  if (!first || keepPast) return drafts;
  const remedy = others.length > 0 ? ` or ${counted(others.length, "other row")}. Remove them` : ". Remove it";
  throw refuseRow(
    first.number,
    `It is too late to pick on ${cite(first.draft.question)}${remedy}, or give a later date and time`,
  );
}
