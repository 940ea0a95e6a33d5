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

export const onOffOrCents = z
  .string()
  .toLowerCase()
  .pipe(z.union([z.enum(["on", "off"]), amountInCents], "must be on, off, or an amount in dollars"));

export const address = (protocols: string[], example: string) =>
  z.string().refine((text) => URL.canParse(text) && protocols.includes(new URL(text).protocol.slice(0, -1)), {
    error: `must be an address like ${example}`,
    abort: true,
  });

function isPercentEncoded(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/** A user name or password with a `%` that cannot be an escape was pasted as it is, so its `%` signs are escaped here. */
const escapeStrayPercents = (login: string): string =>
  login.replace(/^[^:]+|:.*/g, (part) => (isPercentEncoded(part) ? part : part.replaceAll("%", "%25")));

/** An address that may hold a password. A bare `/`, `?` or `#` would end it early, and make part of it the host's name. */
export const addressWithPassword = (protocols: string[], example: string) =>
  z
    .string()
    .refine(
      // Options are left out, since one of them may hold an `@` of its own.
      (text) => !/^\w+:\/\/.*[/?#].*@/.test(text.replace(/\?[\w.]+=.*/, "")),
      "must percent-encode its password: write / as %2F, ? as %3F, # as %23 and % as %25",
    )
    .transform((text) => text.replace(/(?<=^\w+:\/\/)[^/?#]*(?=@)/, escapeStrayPercents))
    .pipe(address(protocols, example));

export const folder = z
  .string()
  .refine(
    (path) => !/^~([/\\]|$)/.test(path),
    "must not start with ~, which only a shell understands. Write the full path",
  );

const ENTRA_FOR_ANY_TENANT =
  /^(https:\/\/login\.(?:microsoftonline\.\w+|partner\.microsoftonline\.cn|windows\.net))\/(?:common|organizations|\{tenantid\})(?:\/|$)/i;

/** Entra's shared addresses publish a template in place of an issuer, which no token matches. */
export const issuer = address(["https", "http"], "https://accounts.example.com").superRefine((text, context) => {
  const [, entra] = ENTRA_FOR_ANY_TENANT.exec(text) ?? [];
  if (entra)
    context.addIssue(`must be your own tenant's address, ${entra}/TENANT_ID/v2.0, and not one for all tenants`);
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
