import { z } from "zod";
import { readAmount } from "../contract/money.ts";

export const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
};

export const onOff = z.stringbool({ error: "must be on or off" });

export const amountInCents = z.string().transform((text, context) => {
  const reading = readAmount(text);
  if (!reading.ok) context.addIssue(`must be an amount in dollars. ${reading.error.replace(/\.$/, "")}`);
  return reading.ok ? reading.cents : z.NEVER;
});

export const address = (protocols: string[], example: string) =>
  z.string().refine((text) => URL.canParse(text) && protocols.includes(new URL(text).protocol.slice(0, -1)), {
    error: `must be an address like ${example}`,
    abort: true,
  });

export const origin = address(["http", "https"], "https://bets.example.com")
  .refine((text) => new URL(text).href === `${new URL(text).origin}/`, "must be an origin alone, with no path after it")
  .transform((text) => new URL(text).origin);

/** Separated by commas or spaces. */
export const listOf = (item: z.ZodType<string, string>) =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
