import { z } from "zod";
import { limits } from "../limits.ts";
import { questionKinds } from "../vocabulary.ts";
import { person } from "./accounts.ts";
import { instant, line, oneOf, pageFields, pageQuery, pickOrNull, pickValue, queryInteger, time } from "./fields.ts";
import { sentTerms, terms } from "./terms.ts";

const roundName = z
  .union([z.string(), z.number().transform(String)], "A round must be a name or a number")
  .pipe(line("A round", limits.roundLength));

const pointsProblem = `Points must be a whole number from 1 to ${limits.questionPoints}`;

const newQuestion = z.object(
  {
    question: line("Question", limits.questionLength)
      .nullish()
      .meta({ description: "Defaults to its sides or its options." }),
    kind: oneOf("A question's kind", questionKinds).default("choice"),
    deadline: instant("Deadline"),
    round: roundName.nullish(),
    points: z.int(pointsProblem).min(1, pointsProblem).max(limits.questionPoints, pointsProblem).default(1),
    ...sentTerms,
  },
  "A question must be an object",
);
export type NewQuestionBody = z.input<typeof newQuestion>;
export type NewQuestion = z.output<typeof newQuestion>;

export const newQuestions = z
  .array(newQuestion, "questions must be a list")
  .min(1, "A pool needs at least one question")
  .max(limits.poolQuestions, `A pool can have at most ${limits.poolQuestions} questions`);

const question = z
  .object({
    id: z.int(),
    question: z.string(),
    kind: z.enum(questionKinds),
    terms,
    round: z.string().nullable(),
    deadline: time,
    points: z.int(),
    locked: z.boolean().meta({ description: "No pick can be made or changed any more, and all of them are shown." }),
    result: pickOrNull.meta({ description: 'Null until it has one, or "void".' }),
    pick: pickOrNull.meta({ description: "The caller's." }),
    earned: z.int().nullable().meta({ description: "The caller's points for it, once it has a result." }),
    canPick: z.boolean(),
    canEnterResult: z.boolean(),
  })
  .meta({ id: "PoolQuestion" });
export type PoolQuestion = z.output<typeof question>;

export const questionList = z.object({ questions: z.array(question) });

export const roundQuery = z.object({
  round: line("round", limits.roundLength).optional().meta({ description: "One round's name. Defaults to all." }),
});

export const poolProgress = z
  .object({
    questions: z.int(),
    locked: z.int(),
    decided: z.int().meta({ description: "How many questions have a result." }),
    next: z
      .object({ round: z.string().nullable(), deadline: time })
      .nullable()
      .meta({ description: "The question that locks next." }),
    resultOwedSince: time.nullable().meta({ description: "When the oldest question with no result locked." }),
    topPoints: z.int(),
    leaders: z.int().meta({ description: "How many players have `topPoints`, or 0 while nobody has any." }),
  })
  .meta({ id: "PoolProgress" });
export type PoolProgress = z.output<typeof poolProgress>;

/** A page of a table, which is longer than one of a list. */
export const tablePageQuery = pageQuery.extend({ limit: queryInteger("limit", 1, limits.pageSize, 25) });

export const poolTableQuery = tablePageQuery.extend(roundQuery.shape);
export type PoolTableQuery = z.output<typeof poolTableQuery>;

const poolTableRow = z
  .object({ ...person.shape, rank: z.int().meta({ description: "By points: 1, 2, 2, 4." }), points: z.int() })
  .meta({ id: "PoolTableRow" });
export type PoolTableRow = z.output<typeof poolTableRow>;

export const poolTable = z.object({
  rows: z.array(poolTableRow),
  you: z.union([poolTableRow, z.null()]).meta({ description: "The caller's row, if they play." }),
  ...pageFields,
});
export type PoolTable = z.output<typeof poolTable>;

export const questionPicksQuery = tablePageQuery.extend({
  missing: oneOf("missing", ["true", "false"]).optional().meta({ description: "Only those who have not picked." }),
});
export type QuestionPicksQuery = z.output<typeof questionPicksQuery>;

export const questionPicks = z.object({
  rows: z
    .array(z.object({ ...person.shape, hasPicked: z.boolean(), pick: pickOrNull, earned: z.int().nullable() }))
    .meta({ description: "In order of joining. A pick is null while it is hidden." }),
  counts: z
    .array(z.object({ pick: pickValue, count: z.int() }))
    .meta({ description: "The most common picks, once they are shown." }),
  ...pageFields,
});
export type QuestionPicks = z.output<typeof questionPicks>;
