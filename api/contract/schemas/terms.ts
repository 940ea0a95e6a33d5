import { z } from "zod";
import { limits } from "../limits.ts";
import { flag, line } from "./fields.ts";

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

/** What a bet or a pool's question may be sent with. Its kind says which of them it takes. */
export const sentTerms = {
  outcomes: options.nullish(),
  unit: line("Unit", limits.unitLength).nullish(),
  withoutGoingOver: flag("withoutGoingOver").nullish(),
  sides: z.array(line("A side", limits.optionLength), "sides must be a list of two names").nullish(),
};

export const terms = z
  .object({
    outcomes: z.array(z.string()).optional(),
    unit: z.string().optional(),
    withoutGoingOver: z.boolean().optional(),
    sides: z.array(z.string()).optional(),
  })
  .meta({ id: "BetTerms", description: "What the kind takes, named as in `POST /bets`." });
