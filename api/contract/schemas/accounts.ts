import { z } from "zod";
import { limits } from "../limits.ts";
import { optionKey } from "../text.ts";
import { chatPlatforms, formerPlayer } from "../vocabulary.ts";
import { dollars, line, requiredAs, requiredLine, time } from "./fields.ts";
import { topUpLimit } from "./wallet.ts";

export const person = z
  .object({ id: z.string(), name: z.string(), avatar: z.string().meta({ description: "The name's initials." }) })
  .meta({ id: "Person" });
export type Person = z.output<typeof person>;

const emailStatus = z.enum(["unconfirmed", "confirmed", "legacy"]);
export type EmailStatus = z.output<typeof emailStatus>;

export const user = z
  .object({
    id: z.string(),
    username: z.string(),
    display_name: z.string(),
    avatar: z.string(),
    email: z.string().nullable(),
    emailStatus: emailStatus.nullable().meta({
      description:
        "An unconfirmed address gets no news. A legacy one was stored before addresses were confirmed, and does.",
    }),
    pendingEmail: z.string().nullable().meta({ description: "Becomes email once it is confirmed." }),
    phone: z.string().nullable(),
    balance: dollars,
    availableBalance: dollars,
    heldWinnings: dollars,
    topUpLimit: topUpLimit.nullable().meta({ description: "Null where the host sets no limit." }),
    tutorial_completed: z.boolean(),
    timeZone: z.string().nullable(),
    isGuest: z
      .boolean()
      .meta({ description: "True while the account has no password, confirmed address or identity provider." }),
    signsInFromChat: z.boolean().meta({ description: "True for a guest who can sign in again with /bet web." }),
    hasPassword: z.boolean(),
    isHost: z.boolean(),
    signsInByMail: z.boolean().meta({ description: "True while a mailed link is the account's only login." }),
    pendingMerge: z.enum(["unconfirmed", "as_account", "as_guest"]).nullable().meta({
      description: "Set while a guest is on offer to this user, or a merge waits. /users/me/merges has the details.",
    }),
    createdAt: time,
  })
  .meta({ id: "User" });
export type User = z.output<typeof user>;

export const signedIn = z.object({ user, token: z.string() });

export const apiKey = z
  .object({
    id: z.string(),
    name: z.string(),
    createdAt: time,
    lastUsedAt: time.nullable().meta({ description: "To within a minute. Null until its first use." }),
    expiresAt: time.meta({ description: "Each use moves it later." }),
  })
  .meta({ id: "ApiKey" });
export type ApiKey = z.output<typeof apiKey>;

export const loggedOut = z.object({
  providerLogoutUrl: z
    .string()
    .nullable()
    .meta({ description: "Where to send the browser to sign out of the identity provider too." }),
});
export type LoggedOut = z.output<typeof loggedOut>;

/** Whether a name reads as the one that deleted accounts have, whatever its case, accents, spacing and punctuation. */
export function isReservedName(name: string): boolean {
  const lettersOf = (text: string): string => optionKey(text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, ""));
  return lettersOf(name) === lettersOf(formerPlayer);
}

/** A name from a chat platform, which is not refused for being reserved: its owner must still get an account. */
export const chatName = requiredLine("Name", limits.nameLength);

export const name = chatName.refine(
  (text) => !isReservedName(text),
  `“${formerPlayer}” is how deleted accounts are shown. Choose another name`,
);

const syncText = (label: string, description: string): z.ZodOptional<z.ZodNullable<z.ZodString>> =>
  z.string(`${label} must be text`).nullish().meta({ description });

export const syncDetails = z.object({
  clerkUserId: syncText("clerkUserId", "Refused unless it is the token's subject."),
  name: syncText("Name", "Names an account that has no name, if the token has none."),
  chosenName: name
    .optional()
    .meta({ description: "As name, for one that the person typed: if invalid, it is refused." }),
  phone: syncText("Phone", "Kept for a new account whose token has no phone number."),
  email: syncText("Email", "Ignored: only the token's address is believed."),
});

export const signInQuestions = z.object({
  needsName: z
    .boolean()
    .meta({ description: "Neither the provider nor the account has a name. Send /users/sync a chosenName." }),
  accountWithEmail: z
    .object({ email: z.string(), hasPassword: z.boolean() })
    .nullable()
    .meta({ description: "Another account that has the provider's email. /auth/hosted/link joins the two." }),
});
export type SignInQuestions = z.output<typeof signInQuestions>;

export const email = requiredLine("Email", limits.emailLength)
  .overwrite((text) => text.normalize("NFC").toLowerCase())
  .regex(/^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/, "Enter an email address like name@example.com");

export const password = z
  .string(requiredAs("Password", "text"))
  .min(1, "Password is required")
  .max(limits.maxPasswordLength, `Password can be at most ${limits.maxPasswordLength} characters`);

export const resetToken = z.string(requiredAs("Token", "text"));

export const linkRequest = z.object({
  email,
  next: line("next", 1500).optional().meta({ description: "A path on this site, which the link leads on to." }),
});

export const takeBack = z
  .object({
    hasPassword: z.boolean(),
    identities: z.array(
      z.object({
        id: z.string(),
        platform: z.enum(chatPlatforms).nullable().meta({ description: "Null for an identity provider." }),
        name: z.string().meta({ description: "The name in chat, or the provider's issuer." }),
        linkedAt: time,
      }),
    ),
  })
  .nullable()
  .meta({ description: "Set if the address was never confirmed, so that using the link takes the account back." });
export type TakeBack = NonNullable<z.output<typeof takeBack>>;

export const keptIdentities = z
  .array(z.string("keep must list ids"), "keep must be a list of ids")
  .optional()
  .meta({ description: "The ids of those identities in takeBack that are the caller's. The others are ended." });

export const newPassword = password.min(
  limits.minPasswordLength,
  `Password needs at least ${limits.minPasswordLength} characters`,
);

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const NOT_A_ZONE = "Time zone must be an IANA name, such as Europe/Paris";
export const timeZone = requiredLine("Time zone", 64).refine(isTimeZone, NOT_A_ZONE);

/** The zone that a browser reports. One that does not know its zone says `Etc/Unknown`, which counts as none. */
export const deviceTimeZone = requiredLine("Time zone", 64)
  .transform((zone) => (zone === "Etc/Unknown" ? undefined : zone))
  .refine((zone) => zone === undefined || isTimeZone(zone), NOT_A_ZONE)
  .optional();

export const profileChanges = z.object({
  display_name: name.optional(),
  name: name.optional().meta({ description: "The same as display_name." }),
  username: line("Username", 31)
    .overwrite((text) => text.replace(/^@/, "").toLowerCase())
    .regex(/^[a-z0-9][a-z0-9._-]{1,29}$/, "A username has 2 to 30 letters, digits, dots, dashes or underscores")
    .optional(),
  phone: line("Phone", 32)
    .regex(/^$|^(?=(?:\D*\d){5})[+\d\s().\-/]+$/, "Enter a phone number like +1 415 555 0100")
    .nullish(),
  timeZone: timeZone.nullish(),
  tutorial_completed: z.boolean("tutorial_completed must be true or false").optional(),
});
export type ProfileChanges = z.output<typeof profileChanges>;
