import { z } from "zod";
import { person } from "./accounts.ts";
import { attachments } from "./comments.ts";
import { optionIndex, requiredProse, time } from "./fields.ts";

export const verdicts = ["upheld", "overturned", "refunded"] as const;
export type Verdict = (typeof verdicts)[number];

const namedOption = z.object({ id: z.int(), text: z.string() });

const tallyRow = z.object({
  option: z.int().nullable().meta({ description: "Null for the votes that no option won." }),
  votes: z.int(),
  impartialVotes: z.int().meta({ description: "Those of the votes whose voter does not win by this option." }),
});
export type TallyRow = z.output<typeof tallyRow>;

export const dispute = z
  .object({
    by: z.union([person, z.null()]).meta({ description: "Null when signed out." }),
    reason: z.string().nullable().meta({ description: "Null when signed out." }),
    ruledOption: namedOption.meta({ description: "The creator's ruling, whatever became of it." }),
    rulingNote: z.string().nullable().meta({ description: "The note that came with that ruling." }),
    claimedOption: namedOption.nullable().meta({ description: "What the disputer says won; null for no option." }),
    openedAt: time,
    endsAt: time.meta({ description: "When the vote ends at the latest." }),
    voterCount: z.int(),
    votesCast: z.int(),
    creatorAnswered: z.boolean().meta({ description: "Whether the creator has voted again since the dispute." }),
    tally: z.array(tallyRow).meta({ description: "Every option in order, then the row for none." }),
    outlook: z
      .object({ verdict: z.enum(verdicts), option: z.int().nullable() })
      .meta({ description: "What the tally decides if the vote ends as it stands." }),
    verdict: z.enum(verdicts).nullable().meta({ description: "Null until the vote has decided." }),
  })
  .meta({ id: "Dispute" });
export type Dispute = z.output<typeof dispute>;

export const ballotBody = z.object({
  optionIndex: optionIndex("optionIndex").nullable().meta({ description: "Null says that no option won." }),
});
export const disputeBody = z.object({ reason: requiredProse("Reason"), ...ballotBody.shape, ...attachments.shape });
export type DisputeBody = z.output<typeof disputeBody>;
