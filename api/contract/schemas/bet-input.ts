import { z } from "zod";
import { limits } from "../limits.ts";
import { repeatedOption } from "../text.ts";
import { betStatuses, categories, visibilities } from "../vocabulary.ts";
import { attachments } from "./comments.ts";
import {
  dollarsAsCents,
  instant,
  line,
  oneOf,
  optionIndex,
  pageQuery,
  prose,
  requiredLine,
  requiredProse,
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
  .meta({ description: `${limits.minOptions} to ${limits.maxOptions} options, once blanks are dropped.` })
  .transform((texts) => texts.filter((text) => text !== ""))
  .superRefine((texts, context) => {
    if (texts.length < limits.minOptions) return context.addIssue("At least two valid options are required");
    if (texts.length > limits.maxOptions) return context.addIssue(`Maximum ${limits.maxOptions} options allowed`);
    const repeated = repeatedOption(texts);
    if (repeated) context.addIssue(`“${repeated}” is there twice: options must differ in more than case or spacing`);
  });

const stake = dollarsAsCents("Wager amount")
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
    wager_amount: stake,
    deadline: instant("Deadline"),
    evidence_requirement: requiredProse("Evidence requirement"),
    outcomes: options,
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
  })
  // Stored idempotency keys hold a hash of this object, so its fields keep their names and their order.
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
  }));
export type NewBetBody = z.input<typeof newBet>;
export type NewBet = z.output<typeof newBet>;

export const betEdit = z.strictObject(
  {
    category: category.optional(),
    visibility: visibility.optional(),
    deadline: instant("Deadline").optional(),
    resolveBy: instant("Result expected").optional(),
  },
  "Only category, visibility, deadline and resolveBy can change. To change anything else, create a corrected bet with repostOf.",
);
export type BetEdit = z.output<typeof betEdit>;

export const rulingBody = z.object({
  winningOptionIndex: optionIndex("winningOptionIndex"),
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
      "If true, only bets that wait for the caller to rule, to vote, or to accept or dispute. The one whose time runs out soonest comes first.",
  }),
});
export type BetListQuery = z.output<typeof myBetsQuery>;
