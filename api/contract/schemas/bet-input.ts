import { z } from "zod";
import { limits } from "../limits.ts";
import { betStatuses, categories, kindNames, visibilities } from "../vocabulary.ts";
import { attachments } from "./comments.ts";
import {
  dollarsAsCents,
  instant,
  line,
  oneOf,
  optionIndex,
  pageQuery,
  personId,
  pickOrResult,
  prose,
  requiredLine,
} from "./fields.ts";

const optionText = line("An option", limits.optionLength);

const options = z
  .array(
    z
      .union([z.string(), z.object({ description: z.string() })], "An option must be text")
      .transform((option) => (typeof option === "string" ? option : option.description))
      .pipe(optionText),
    "At least two options are required",
  )
  .meta({
    description: `${limits.minOptions} to ${limits.maxListOptions} options, once blanks are dropped. More than ${limits.maxOptions} need the kind \`list\`.`,
  })
  .transform((texts) => texts.filter((text) => text !== ""));

const stakeAmount = (label: string) =>
  dollarsAsCents(label)
    .refine((cents) => cents >= limits.minStakeCents, "Minimum stake: $1")
    .refine((cents) => cents <= limits.maxStakeCents, "Maximum stake: $50");

const flag = (label: string) => z.boolean(`${label} must be true or false`);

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
    deadline: instant("Deadline"),
    evidence_requirement: prose("Evidence requirement")
      .nullish()
      .meta({ description: `At most ${limits.proseLength} characters. Required unless a \`kind\` is given.` }),
    outcomes: options.nullish(),
    category: z.union([category, z.literal("")], `Category must be one of: ${categories.join(", ")}`).nullish(),
    description: prose("Description").nullish(),
    visibility: visibility.nullish().meta({ description: "Defaults to friends, and to link in chat." }),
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
    unit: line("Unit", limits.unitLength).nullish(),
    withoutGoingOver: flag("withoutGoingOver").nullish(),
    sides: z.array(line("A side", limits.optionLength), "sides must be a list of two names").nullish(),
    pick: pickOrResult("pick").nullish().meta({ description: "The creator's own pick, which joins them." }),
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
    result: pickOrResult("result").optional(),
  })
  .meta({ description: "The ruling being accepted. If the bet has been ruled otherwise since, the call is refused." });
export type AcceptanceBody = z.output<typeof acceptanceBody>;

export const rulingBody = z.object({
  winningOptionIndex: optionIndex("winningOptionIndex").optional(),
  result: pickOrResult("result").optional(),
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
      "If true, only bets that wait for the caller to rule, to vote, to accept or dispute, or to answer a challenge. The one whose time runs out soonest comes first.",
  }),
});
export type BetListQuery = z.output<typeof myBetsQuery>;
