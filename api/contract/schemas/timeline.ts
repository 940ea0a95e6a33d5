import { z } from "zod";
import { withLaterValues } from "../vocabulary.ts";
import { person } from "./accounts.ts";
import { exactValue, pageFields, resultOrNull, time } from "./fields.ts";

export const betEventKinds = withLaterValues(
  [
    "created",
    "edited",
    "joined",
    "left",
    "closed",
    "reminded",
    "ruled",
    "taken_back",
    "accepted",
    "disputed",
    "voted",
    "voters_reminded",
    "upheld",
    "overturned",
    "finalized",
    "cancelled",
    "removed",
    "excused",
    "anonymised",
  ],
  {
    pick_changed: "edited",
    reopened: "edited",
    judge_named: "edited",
    judge_left: "edited",
    questions_added: "edited",
    question_moved: "edited",
    results_entered: "edited",
    round_decided: "edited",
    last_call: "reminded",
    left_out: "edited",
    counted_again: "edited",
    repeat_stopped: "edited",
  },
);
export type BetEventKind = (typeof betEventKinds.all)[number];

const timelineEvent = z
  .object({
    version: z.int().meta({ description: "The version of the bet that this event made." }),
    kind: z.enum(betEventKinds.first),
    exactKind: z.enum(betEventKinds.all).meta(exactValue("kind")),
    actor: z.union([person, z.null()]).meta({ description: "Null when a clock or the vote did it." }),
    answer: resultOrNull.meta({
      description:
        "The pick or the result that it was about, but never a hidden pick. In a pool: the results entered, or the id of the question moved, of the first one added, or of a round's first.",
    }),
    option: z.int().nullable(),
    at: time,
  })
  .meta({ id: "BetEvent" });
export type TimelineEvent = z.output<typeof timelineEvent>;

export const timeline = z.object({ events: z.array(timelineEvent), ...pageFields });
export type Timeline = z.output<typeof timeline>;
