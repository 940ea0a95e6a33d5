import { z } from "zod";
import { limits } from "../limits.ts";
import { centsFromDollars } from "../money.ts";
import { isBlank, visibleLength } from "../text.ts";

/** This limit is far above any real script or emoji, and refuses one "character" made of thousands of accents. */
const MAX_UNITS_PER_CHARACTER = 16;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters being refused
const UNSTORABLE = /[\u0000-\u0008\u000e-\u001f\u007f]|\p{Surrogate}/u;

/** Says "is required" for a missing value, and names the right type for a wrong one. */
export const requiredAs = (label: string, type: string) => ({
  error: (issue: { input?: unknown }): string =>
    issue.input === undefined || issue.input === null ? `${label} is required` : `${label} must be ${type}`,
});

function boundedText(label: string, maxLength: number, tidy: (text: string) => string) {
  return z
    .string(requiredAs(label, "text"))
    .refine((text) => !UNSTORABLE.test(text), `${label} contains a control or broken character that cannot be stored`)
    .overwrite((text) => (isBlank(text) ? "" : tidy(text).trim()))
    .refine(
      (text) =>
        text.length <= maxLength ||
        (text.length <= maxLength * MAX_UNITS_PER_CHARACTER && visibleLength(text) <= maxLength),
      `${label} can be at most ${maxLength.toLocaleString("en-US")} characters`,
    )
    .meta({ description: `At most ${maxLength} characters, as a person counts them.` });
}

/** One line of text, possibly empty. Pasted line breaks and tabs become spaces. */
export const line = (label: string, maxLength: number) =>
  boundedText(label, maxLength, (text) => text.replace(/[\t-\r\u0085\u2028\u2029]+/g, " "));

export const requiredLine = (label: string, maxLength: number) => line(label, maxLength).min(1, `${label} is required`);

/** Text of several lines, possibly empty. */
export const prose = (label: string) => boundedText(label, limits.proseLength, (text) => text.replace(/\r\n?/g, "\n"));

export const requiredProse = (label: string) => prose(label).min(1, `${label} is required`);

/** Dollars on the wire, cents once parsed. */
export const dollarsAsCents = (label: string) =>
  z
    .number(requiredAs(label, "a number of dollars, such as 7.5"))
    .meta({ description: "Dollars, with at most two decimals." })
    .transform((dollars, context) => {
      const reading = centsFromDollars(dollars);
      if (reading.ok) return reading.cents;
      context.addIssue({ code: "custom", message: reading.error });
      return z.NEVER;
    });

/** An ISO 8601 time with an offset on the wire, a `Date` once parsed. */
export const instant = (label: string) => {
  const error = (issue: { input?: unknown }): string =>
    issue.input === undefined || issue.input === null || issue.input === ""
      ? `${label} is required`
      : `Invalid ${label.toLowerCase()} date format: use ISO 8601 with an offset, such as 2030-01-31T18:00:00Z`;
  const withSeconds = z.iso.datetime({ offset: true });
  const withoutSeconds = z.iso.datetime({ offset: true, precision: -1 });
  return z
    .string({ error })
    .refine((text) => withSeconds.safeParse(text).success || withoutSeconds.safeParse(text).success, { error })
    .meta({ format: "date-time" })
    .transform((text) => new Date(text));
};

export const oneOf = <const Values extends readonly string[]>(label: string, values: Values) =>
  z.enum(values, { error: `${label} must be one of: ${values.join(", ")}` });

export const optionIndex = (label: string) =>
  z
    .int(requiredAs(label, "a whole number, counting from 0"))
    .min(0, `${label} counts from 0`)
    .max(limits.maxListOptions - 1, `${label} is not one of this bet's options`);

/** Any kind's pick or result. Whether it suits the bet is for that bet's kind to say. */
export const pickOrResult = (label: string) =>
  z
    .union(
      [z.number(), z.string(), z.array(z.number())],
      `${label} must be an option's index, a number, a date such as "2027-03-04", or a list of numbers`,
    )
    .meta({ description: "An option's index, a number, a date or a score. A result may be several indexes: a tie." });

/** A pool's picks or results, by the ids of its questions. */
export const byQuestion = (label: string) =>
  z.record(z.string(), pickOrResult(`Each of ${label}`), `${label} must name questions by id, such as { "0": [2, 1] }`);

/** What a bet is ruled, disputed or voted to have come to. */
export const sentResult = z
  .union(
    [...pickOrResult("result").options, byQuestion("result")],
    'result must be an option\'s index, a number, a date such as "2027-03-04", a list of numbers, or for a pool an object',
  )
  .meta({
    description: "Written like a pick, or as several indexes for a tie. For a pool, the results that it changes.",
  });

export const flag = (label: string) => z.boolean(`${label} must be true or false`);

/** Picks and results in an answer, where there may be none. */
export const pickValue = z.union([z.number(), z.string(), z.array(z.number())]);
export const pickOrNull = z.union([...pickValue.options, z.null()]);
export const resultOrNull = z.union([...pickValue.options, z.record(z.string(), pickValue), z.null()]);

export const personId = (label: string) =>
  z.string(`${label} must be a person's id`).regex(/^\w{1,64}$/, `${label} must be a person's id`);

/** Describes the field that goes with one of `withLaterValues`. */
export const exactValue = (field: string): { description: string } => ({
  description: `Finer than \`${field}\`, whose values are fixed. More values may be added here.`,
});

/** A whole number in a query string. An empty value counts as absent. */
export const queryInteger = (label: string, min: number, max: number, fallback: number) => {
  const error = `${label} must be a whole number from ${min} to ${max.toLocaleString("en-US")}`;
  return z.coerce.number<number>(error).int(error).min(min, error).max(max, error).default(fallback);
};

export const pageQuery = z.object({
  page: queryInteger("page", 1, 1_000_000, 1),
  limit: queryInteger("limit", 1, limits.pageSize, 10),
});
export type PageQuery = z.output<typeof pageQuery>;

export const pageFields = { total: z.int(), page: z.int(), totalPages: z.int() };

/** Dollars and times in answers. */
export const dollars = z.number();
export const time = z.iso.datetime({ offset: true });

export const errorBody = z
  .object({
    error: z.string().meta({ description: "A sentence for a person." }),
    code: z.string().meta({ description: "A stable name for a program." }),
    field: z.string().optional().meta({ description: "The input that was refused." }),
  })
  .meta({ id: "Error" });
export type ErrorBody = z.output<typeof errorBody>;
