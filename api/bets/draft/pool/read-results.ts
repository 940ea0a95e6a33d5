import { DAY_MS } from "../../../contract/durations.ts";
import type { ResultsDraft } from "../../../contract/endpoints/draft.ts";
import { sidesOf } from "../../../contract/games.ts";
import { isSameResult } from "../../../contract/kinds/kinds.ts";
import { limits } from "../../../contract/limits.ts";
import type { PoolQuestion } from "../../../contract/schemas/pools.ts";
import { invalid } from "../../../platform/errors.ts";
import type { ParseContext } from "../date-time.ts";
import { catchParseError, cite, ParseError } from "../errors.ts";
import { type DateHabits, deadlineOf, habitsOf } from "./deadlines.ts";
import { nameKey, readResult } from "./result.ts";
import { eachRow, type Row } from "./row.ts";
import { readRows } from "./rows.ts";

/** The questions that a row could be about, and the words of its result. */
interface Match {
  questions: PoolQuestion[];
  result: string | undefined;
  isReversed?: boolean;
}

const pairKey = (sides: string[] = []): string => sides.map(nameKey).join("\n");

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key)
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(item);
  }
  return groups;
}

/** With no date beside it, “21:17” is a score, and “21:15” may be either. */
function resultIn({ result, remark, date, time = "" }: Row): string | undefined {
  if (result || remark || date || !/^\d+:[1-9]\d$/.test(time)) return result ?? remark;
  if (/[05]$/.test(time)) throw new ParseError(`${cite(time)} could be a time. Write a score with a dash.`);
  return time;
}

/** A typed line that starts with a question's text, as in “Best film? Dune” or “Best film: Dune”. */
function matchByStart(text: string, byText: Map<string, PoolQuestion[]>): Match | undefined {
  const ends = [...text.slice(0, limits.questionLength + 1).matchAll(/[?？:,;=]| [-–—] |$/g)].slice(0, 8);
  for (const { index, 0: mark } of ends.reverse()) {
    const questions = byText.get(nameKey(text.slice(0, index)));
    if (questions) return { questions, result: text.slice(index + mark.length).replace(/^(?:[ :,;=]|[-–—] )+/, "") };
  }
  return undefined;
}

/** Tells apart games between the same sides: by round, then by date, then by which one waits for its result. */
function narrow(
  row: Row,
  questions: PoolQuestion[],
  isOnlyRow: boolean,
  habits: DateHabits,
  context: ParseContext,
): PoolQuestion {
  let left = questions;
  const prefer = (isWanted: (question: PoolQuestion) => boolean): void => {
    if (left.some(isWanted)) left = left.filter(isWanted);
  };
  const round = nameKey(row.round ?? "");
  if (round) prefer((question) => nameKey(question.round ?? "") === round);
  if (left.length > 1) {
    const now = new Date(Math.min(...left.map(({ deadline }) => Date.parse(deadline))) - DAY_MS);
    const date = catchParseError(() => deadlineOf(row, habits, { ...context, now }));
    for (const within of date instanceof Date ? [DAY_MS, 1] : []) {
      prefer(({ deadline }) => Math.abs(Date.parse(deadline) - Number(date)) < within);
    }
  }
  if (isOnlyRow) prefer(({ locked, result }) => locked && result === null);
  if (left[0] && left.length === 1) return left[0];
  throw new ParseError(`It fits ${left.length} questions. Add its round or its date.`);
}

export async function readPastedResults(
  text: string,
  questions: PoolQuestion[],
  context: ParseContext,
): Promise<ResultsDraft> {
  const rows = readRows(text);
  if (rows.length === 0)
    throw invalid("text", "There are no results in that. Write one on each line, like: Lions 2-1 Bears");
  const bySides = grouped(questions, ({ terms }) => pairKey(sidesOf(terms)));
  const byText = grouped(questions, ({ question }) => nameKey(question));
  const rowsBySides = grouped(rows, ({ sides }) => pairKey(sides));
  const habits = habitsOf(rows);

  function matchOf(row: Row): Match | undefined {
    const turned = pairKey(row.sides?.toReversed());
    const same = bySides.get(pairKey(row.sides)) ?? byText.get(nameKey(row.question ?? ""));
    // Where the return game is pasted too, this row is not about it.
    const questions = same ?? (rowsBySides.has(turned) ? undefined : bySides.get(turned));
    return questions ? { questions, result: resultIn(row), isReversed: !same } : matchByStart(row.text, byText);
  }

  const draft: ResultsDraft = { results: {}, unmatched: [] };
  function enter(row: Row): void {
    const match = matchOf(row);
    if (!match) {
      const unreadable = "It cannot be read. Write it like “Lions 2-1 Bears” or “Best film? Dune”.";
      throw new ParseError(row.problem ? unreadable : "This pool has no such question.");
    }
    if (!match.result) return;
    const isOnlyRow = (rowsBySides.get(pairKey(row.sides))?.length ?? 1) === 1;
    const question = narrow(row, match.questions, isOnlyRow, habits, context);
    const result = readResult(question, match.result, context, match.isReversed);
    if (!isSameResult(draft.results[question.id] ?? result, result)) {
      throw new ParseError("An earlier row gives this question another result.");
    }
    draft.results[question.id] = result;
  }
  await eachRow(rows, (row) => {
    const error = catchParseError(() => enter(row));
    if (error) draft.unmatched.push({ row: row.number, text: row.text, reason: error.message });
  });
  return draft;
}
