import { z } from "zod";
import { limits } from "../limits.ts";
import { betStatuses, categories, kindNames, repeatIntervals, visibilities } from "../vocabulary.ts";
import { deviceTimeZone } from "./accounts.ts";
import { attachments } from "./comments.ts";
import {
  dollarsAsCents,
  flag,
  instant,
  line,
  oneOf,
  optionIndex,
  pageQuery,
  personId,
  pickOrResult,
  prose,
  requiredLine,
  sentResult,
} from "./fields.ts";
import { newQuestions } from "./pools.ts";
import { sentTerms } from "./terms.ts";

const stakeAmount = (label: string) =>
  dollarsAsCents(label)
    .refine((cents) => cents >= limits.minStakeCents, "Minimum stake: $1")
    .refine((cents) => cents <= limits.maxStakeCents, "Maximum stake: $50");

const category = oneOf("Category", categories);
const visibility = oneOf("Visibility", visibilities);

const betReference = (label: string) => {
  const problem = `${label} must be a bet's id or share code`;
  return z
    .string(problem)
    .regex(/^\w{1,64}$/, problem)
    .optional();
};

export const newBet = z
  .object({
    question: requiredLine("Question", limits.questionLength),
    wager_amount: stakeAmount("Wager amount"),
    deadline: instant("Deadline").optional().meta({ description: "Required, except for a pool: its last question's." }),
    evidence_requirement: prose("Evidence requirement")
      .nullish()
      .meta({ description: `At most ${limits.proseLength} characters. Required unless a \`kind\` is given.` }),
    ...sentTerms,
    category: z.union([category, z.literal("")], `Category must be one of: ${categories.join(", ")}`).nullish(),
    description: prose("Description").nullish(),
    visibility: visibility.nullish().meta({ description: "Defaults to friends, and to link in chat or a group." }),
    resolveBy: instant("Result expected").nullish(),
    optionIndex: optionIndex("optionIndex")
      .nullish()
      .meta({ description: "The creator's own pick, which joins them." }),
    repostOf: betReference("repostOf").meta({
      description:
        "An unruled bet of the caller's that this one corrects. It is cancelled and leads here, and its players are invited. Not from an embed.",
    }),
    rematchOf: betReference("rematchOf").meta({
      description: "The bet that this one plays again, so that its other players are pointed here.",
    }),
    kind: oneOf("kind", kindNames).nullish().meta({ description: "Defaults to choice." }),
    pick: pickOrResult("pick")
      .nullish()
      .meta({ description: "The creator's own pick, which joins them. In a pool, []." }),
    stake: stakeAmount("Stake").nullish().meta({ description: "The creator's own stake, with `maxStake`." }),
    maxStake: stakeAmount("Highest stake")
      .nullish()
      .meta({ description: "Lets each player stake from `wager_amount` up to this. Only with options." }),
    challenge: z
      .object(
        { stake: stakeAmount("The opponent's stake"), opponentId: personId("opponentId").nullish() },
        "challenge must be an object with the opponent's stake",
      )
      .nullish()
      .meta({ description: "One against one. It needs two options and the creator's pick." }),
    hidden: flag("hidden")
      .nullish()
      .meta({ description: "Hides the picks until betting closes. On by default where there are no options." }),
    judgeId: personId("judgeId").nullish().meta({ description: "Someone who rules, and does not play." }),
    questions: newQuestions.nullish().meta({ description: "For a pool." }),
    groupId: z
      .string("groupId must be a group's id")
      .regex(/^\w{1,64}$/, "groupId must be a group's id")
      .nullish()
      .meta({ description: "The group that it is in, by id or code. It cannot be changed." }),
    repeat: z
      .object(
        { every: oneOf("every", repeatIntervals), timeZone: deviceTimeZone },
        'repeat must be an object, such as { "every": "week", "timeZone": "Europe/Paris" }',
      )
      .nullish()
      .meta({ description: "Opens the same bet again whenever it closes. Not for a pool or a challenge." }),
  })
  // Stored idempotency keys hold a hash of this object, so its fields keep their names and their order, and
  // later ones are undefined unless they were sent.
  .transform((body) => ({
    question: body.question,
    stakeCents: body.wager_amount,
    deadline: body.deadline,
    evidenceRequirement: body.evidence_requirement,
    options: body.outcomes,
    category: body.category || "Other",
    description: body.description ?? "",
    visibility: body.visibility ?? null,
    resolveBy: body.resolveBy ?? body.deadline,
    optionIndex: body.optionIndex ?? null,
    repostOf: body.repostOf,
    rematchOf: body.rematchOf,
    kind: body.kind,
    unit: body.unit,
    withoutGoingOver: body.withoutGoingOver,
    sides: body.sides,
    pick: body.pick,
    ownStakeCents: body.stake,
    maxStakeCents: body.maxStake,
    challenge: body.challenge,
    hidden: body.hidden,
    judgeId: body.judgeId,
    questions: body.questions,
    groupId: body.groupId,
    repeat: body.repeat,
  }));
export type NewBetBody = z.input<typeof newBet>;
export type NewBet = z.output<typeof newBet>;

export const betEdit = z.strictObject(
  {
    category: category.optional(),
    visibility: visibility.optional(),
    deadline: instant("Deadline").optional(),
    resolveBy: instant("Result expected").optional(),
    judgeId: personId("judgeId")
      .nullable()
      .optional()
      .meta({ description: "Names a judge, until someone else has joined. Only the judge can undo it." }),
  },
  "Only category, visibility, deadline, resolveBy and judgeId can change. To change anything else, create a corrected bet with repostOf.",
);
export type BetEdit = z.output<typeof betEdit>;

export const joinBody = z.object({
  optionIndex: optionIndex("optionIndex").optional(),
  befriend: flag("befriend")
    .optional()
    .meta({ description: "Also become the friend of the person that `GET /bets/{id}/inviter` names." }),
  pick: pickOrResult("pick").optional(),
  stake: stakeAmount("Stake").optional().meta({ description: "Where the stake is your own. Defaults to the least." }),
  judgeId: personId("judgeId")
    .nullable()
    .optional()
    .meta({ description: "The judge that the player was shown, or null for none. If that has changed: 409." }),
});
export type JoinBody = z.output<typeof joinBody>;

export const acceptanceBody = z
  .object({
    winningOptionIndex: z
      .int("winningOptionIndex must be a whole number")
      .min(-1, "winningOptionIndex counts from 0")
      .optional(),
    result: sentResult.optional(),
    resolvedAt: instant("resolvedAt")
      .nullish()
      .meta({ description: "Tells apart a pool's rulings, whose `result` is the same." }),
  })
  .meta({ description: "The ruling being accepted. If the bet has been ruled otherwise since, the call is refused." });
export type AcceptanceBody = z.output<typeof acceptanceBody>;

export const rulingBody = z.object({
  winningOptionIndex: optionIndex("winningOptionIndex").optional(),
  result: sentResult.optional(),
  note: prose("Note").nullish(),
  ...attachments.shape,
});
export type RulingBody = z.output<typeof rulingBody>;

const statusAliases = { completed: "resolved", canceled: "cancelled" } as const;
const statusNames: readonly string[] = ["all", ...betStatuses, ...Object.keys(statusAliases)];

export const betListQuery = pageQuery.extend({
  status: z
    .string()
    .meta({ description: `One or more of ${statusNames.join(", ")}, separated by commas.` })
    .default("all")
    .transform((text) => text.toLowerCase().split(/\s*,\s*/))
    .refine(
      (names) => names.every((name) => statusNames.includes(name)),
      `status must be one of: ${statusNames.join(", ")}`,
    )
    .transform((names) => {
      const wanted: string[] = names.map((name) => statusAliases[name as keyof typeof statusAliases] ?? name);
      return betStatuses.filter((status) => names.includes("all") || wanted.includes(status));
    }),
  final: oneOf("final", ["true", "false"])
    .optional()
    .meta({ description: "Only bets where no money can move, or only the others." }),
  search: line("search", limits.questionLength)
    .optional()
    .meta({ description: "Words of the question, in any order. Case and accents are ignored." }),
  category: category.optional(),
});

export const myBetsQuery = betListQuery.extend({
  needsMe: oneOf("needsMe", ["true", "false"]).optional().meta({
    description:
      "If true, only bets that wait for the caller to rule, to vote, to accept or dispute, to answer a challenge, or for a pool's picks or results. The one whose time runs out soonest comes first.",
  }),
});
export type BetListQuery = z.output<typeof myBetsQuery>;
