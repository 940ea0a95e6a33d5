import { z } from "zod";
import { person } from "./accounts.ts";
import { attachments } from "./comments.ts";
import { optionIndex, requiredProse, resultOrNull, sentResult, time } from "./fields.ts";

export const verdicts = ["upheld", "overturned", "refunded"] as const;
export type Verdict = (typeof verdicts)[number];

const namedOption = z.object({ id: z.int(), text: z.string() });

const tallyRow = z.object({
  result: resultOrNull.meta({ description: "Null for the votes that nobody won." }),
  option: z.int().nullable().meta({ description: "The same as an index, which is -1 unless it is one option." }),
  votes: z.int(),
  impartialVotes: z.int().meta({ description: "Those of the votes whose voter does not win by this result." }),
});

export const dispute = z
  .object({
    by: z.union([person, z.null()]).meta({ description: "Null when signed out." }),
    reason: z.string().nullable().meta({ description: "Null when signed out." }),
    ruling: resultOrNull.meta({ description: "The result that was ruled, whatever became of it." }),
    ruledOption: namedOption.meta({ description: "The same in words." }),
    rulingNote: z.string().nullable().meta({ description: "The note that came with that ruling." }),
    claim: resultOrNull.meta({ description: "What the disputer says happened; null if nobody won." }),
    claimedOption: namedOption.nullable().meta({ description: "The same in words." }),
    openedAt: time,
    endsAt: time.meta({ description: "When the vote ends at the latest." }),
    voterCount: z.int(),
    votesCast: z.int(),
    creatorAnswered: z.boolean().meta({ description: "Whether whoever ruled has voted again since the dispute." }),
    tally: z
      .array(tallyRow)
      .meta({ description: "Every option in order, then any other result that is backed, then the row for none." }),
    outlook: z
      .object({ verdict: z.enum(verdicts), result: resultOrNull, option: z.int().nullable() })
      .meta({ description: "What the tally decides if the vote ends as it stands." }),
    verdict: z.enum(verdicts).nullable().meta({ description: "Null until the vote has decided." }),
  })
  .meta({ id: "Dispute" });
export type Dispute = z.output<typeof dispute>;

export const ballotBody = z.object({
  optionIndex: optionIndex("optionIndex").nullish().meta({ description: "Null says that no option won." }),
  result: sentResult.nullish().meta({ description: "In place of `optionIndex`. Null says that nobody won." }),
});
export type BallotBody = z.output<typeof ballotBody>;
export const disputeBody = z.object({ reason: requiredProse("Reason"), ...ballotBody.shape, ...attachments.shape });
export type DisputeBody = z.output<typeof disputeBody>;
