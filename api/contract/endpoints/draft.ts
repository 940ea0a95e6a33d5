import { z } from "zod";
import { limits } from "../limits.ts";
import { deviceTimeZone } from "../schemas/accounts.ts";
import { dollars, instant, requiredLine, requiredProse, time } from "../schemas/fields.ts";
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
} as const satisfies EndpointTable;
