import { z } from "zod";
import { limits } from "../limits.ts";
import { deviceTimeZone } from "../schemas/accounts.ts";
import { dollars, flag, instant, pickValue, requiredAs, requiredLine, requiredProse, time } from "../schemas/fields.ts";
import { terms } from "../schemas/terms.ts";
import { questionKinds } from "../vocabulary.ts";
import { anySession, type EndpointTable } from "./endpoint.ts";

const betDraft = z
  .object({
    question: z.string(),
    outcomes: z.array(z.string()),
    wager_amount: dollars,
    deadline: time.nullable(),
    resolveBy: time.nullable(),
    kind: z
      .enum(questionKinds)
      .optional()
      .meta({ description: "This and the rest are as in `POST /bets`, which takes a draft as it is." }),
    ...terms.omit({ outcomes: true }).shape,
    maxStake: dollars.optional(),
    challenge: z.object({ stake: dollars }).optional(),
    hidden: z.boolean().optional(),
  })
  .meta({ id: "BetDraft" });
export type BetDraft = z.output<typeof betDraft>;

/** What a 400 from the reader carries besides its sentence. */
export interface DraftRefusal {
  /** The parts that were understood. */
  draft?: Partial<BetDraft>;
  /** The question needs options, and nothing else is wrong. */
  lacksOnlyOptions?: boolean;
}

const questionDraft = z
  .object({
    question: z.string(),
    kind: z.enum(questionKinds),
    ...terms.shape,
    deadline: time.nullable().meta({ description: "Null if its row has no date. `POST /bets` needs one." }),
    round: z.string().optional(),
    points: z.int().optional(),
    result: pickValue.optional().meta({ description: "If its row has one. `POST /bets` ignores it." }),
  })
  .meta({ id: "QuestionDraft" });
export type QuestionDraft = z.output<typeof questionDraft>;

const resultsDraft = z.object({
  results: z.record(z.string(), pickValue).meta({ description: "Ready for `PUT /bets/{id}/results`." }),
  unmatched: z
    .array(z.object({ row: z.int(), text: z.string(), reason: z.string() }))
    .meta({ description: "The rows that could not be used. A question's row with no result yet is not among them." }),
});
export type ResultsDraft = z.output<typeof resultsDraft>;

const pasted = z.string(requiredAs("Text", "text")).meta({ description: "Lines, cells from a spreadsheet, or CSV." });

const timeZone = deviceTimeZone.meta({ description: "By default the caller's own, else UTC." });

export const draftEndpoints = {
  "POST /bets/draft": {
    summary: "Read one line of text as a bet. Creates nothing. A refusal carries `draft`, the parts understood",
    admits: anySession,
    body: z.object({
      text: requiredProse("Text"),
      timeZone,
      sentAt: instant("sentAt").optional(),
      mentions: z
        .array(requiredLine("A mention", 200))
        .max(limits.mentionsPerLine, `At most ${limits.mentionsPerLine} mentions can be given`)
        .optional()
        .meta({ description: "Names that follow an @ in the text. Each is read as one word, whatever it holds." }),
    }),
    answer: betDraft,
  },
  "POST /bets/draft/time": {
    summary: "Read a deadline alone, such as “friday 6pm”",
    admits: anySession,
    body: z.object({ text: requiredLine("Deadline", 200), timeZone, sentAt: instant("sentAt").optional() }),
    answer: z.object({ time }),
  },
  "POST /bets/draft/pool": {
    summary: "Read pasted fixtures as a pool's questions. Creates nothing. A refusal names the row, also as `row`",
    admits: anySession,
    isPoolBody: () => true,
    body: z.object({
      text: pasted,
      timeZone,
      sentAt: instant("sentAt").optional(),
      keepPast: flag("keepPast").optional().meta({
        description: "Answers with rows whose deadline has passed, for an editor to show, instead of refusing them.",
      }),
    }),
    answer: z.object({ questions: z.array(questionDraft) }),
  },
  "POST /bets/{id}/draft/results": {
    summary: "Match pasted results to a pool's questions, by their sides or their text. Changes nothing",
    admits: anySession,
    isPoolBody: () => true,
    body: z.object({ text: pasted, timeZone }),
    answer: resultsDraft,
  },
} as const satisfies EndpointTable;
