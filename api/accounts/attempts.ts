import { and, eq, gt, sql } from "drizzle-orm";
import type { Context } from "hono";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { clientAddress } from "../platform/http/client-address.ts";
import { tooManyCalls } from "../platform/http/rate-limits.ts";
import { digest } from "../platform/ids.ts";
import { deriveSecret } from "../platform/secret-key.ts";
import { knownAddresses, signInAttempts } from "./tables.ts";

interface AttemptLimit {
  allowed: number;
  what: string;
  within?: string;
}

/** How many attempts of each kind are allowed, in 15 minutes unless it says otherwise, counted across all replicas. */
export const attemptLimits = {
  signInFromOnePlace: { allowed: 10, what: "attempts to sign in" },
  // This is more than one address can use up, so a stranger who keeps guessing locks out only themselves.
  signIn: { allowed: 30, what: "attempts to sign in to this account" },
  changePassword: { allowed: 10, what: "attempts to change the password" },
  deleteAccount: { allowed: 10, what: "attempts to delete the account" },
  changeEmail: { allowed: 10, what: "attempts to change the address" },
  resetMail: { allowed: 3, what: "requests for a link" },
  linksInADay: { allowed: 20, what: "links to this mailbox in one day", within: "24 hours" },
  confirmationMail: { allowed: 5, what: "confirmation mails to this mailbox in one day", within: "24 hours" },
  newAddress: { allowed: 10, what: "changes of address in one day", within: "24 hours" },
  // Linking uses two attempts: one to preview the accounts, and one to confirm.
  linkCode: { allowed: 20, what: "tries of a link code" },
  anySignIn: { allowed: 1000, what: "sign-ins from this address" },
  anyNewAccount: { allowed: 1000, what: "new accounts from this address" },
  anyResetMail: { allowed: 100, what: "requests for a link from this address" },
  uploadPicture: { allowed: 100, what: "pictures in one day", within: "24 hours" },
} satisfies Record<string, AttemptLimit>;
export type AttemptKind = keyof typeof attemptLimits;

/** Mail to ana+1@ and ana+2@ lands in one mailbox, so it is counted together. */
export const mailboxOf = (email: string): string => email.replace(/\+[^@]*/, "");

const counterKey = (kind: AttemptKind, who: string): string => digest(`${kind} ${who}`);

/**
 * Call before the attempt, so that guesses sent all at once are counted too.
 * An email with no account is counted alike, so a refusal does not tell who has one.
 */
export async function countAttempt({ db, settings }: Deps, kind: AttemptKind, who: string): Promise<void> {
  if (!settings.rateLimit) return;
  const { allowed, what, within = "15 minutes" }: AttemptLimit = attemptLimits[kind];
  const windowIsOver = sql`${signInAttempts.resetsAt} <= ${dbNow}`;
  const { attempts, resetsAt, now } = onlyRow(
    await db
      .insert(signInAttempts)
      .values({ emailHash: counterKey(kind, who), attempts: 1, resetsAt: sql`${dbNow} + ${within}::text::interval` })
      .onConflictDoUpdate({
        target: signInAttempts.emailHash,
        set: {
          attempts: sql`case when ${windowIsOver} then 1 else ${signInAttempts.attempts} + 1 end`,
          resetsAt: sql`case when ${windowIsOver} then excluded.resets_at else ${signInAttempts.resetsAt} end`,
        },
      })
      .returning({ attempts: signInAttempts.attempts, resetsAt: signInAttempts.resetsAt, now: dbNow }),
  );
  if (attempts > allowed) throw tooManyCalls(what, resetsAt.getTime() - now.getTime());
}

export const countAttemptByAddress = (deps: Deps, http: Context, kind: AttemptKind & `any${string}`): Promise<void> =>
  countAttempt(deps, kind, clientAddress(http, deps.settings.trustedProxies));

/** Gives back an attempt that was counted but never checked, as when the hashing queue was full. */
export async function uncountAttempt(db: Db, kind: AttemptKind, who: string): Promise<void> {
  await db
    .update(signInAttempts)
    .set({ attempts: sql`${signInAttempts.attempts} - 1` })
    .where(eq(signInAttempts.emailHash, counterKey(kind, who)));
}

export async function resetAttempts(db: Db, kind: AttemptKind, who: string): Promise<void> {
  await db.delete(signInAttempts).where(eq(signInAttempts.emailHash, counterKey(kind, who)));
}

/** The hash is keyed, so a copy of the database does not reveal anyone's IP address. */
const addressHash = ({ secretKey, settings }: Deps, http: Context, userId: string): string =>
  deriveSecret(secretKey, `known address ${userId} ${clientAddress(http, settings.trustedProxies)}`);

export async function rememberAddress(deps: Deps, http: Context, userId: string): Promise<void> {
  if (!deps.settings.rateLimit) return;
  const fresh = { expiresAt: sql`${dbNow} + interval '90 days'` };
  await deps.db
    .insert(knownAddresses)
    .values({ hash: addressHash(deps, http, userId), ...fresh })
    .onConflictDoUpdate({ target: knownAddresses.hash, set: fresh });
}

export async function isKnownAddress(deps: Deps, http: Context, userId: string): Promise<boolean> {
  const isLive = and(eq(knownAddresses.hash, addressHash(deps, http, userId)), gt(knownAddresses.expiresAt, dbNow));
  return (await deps.db.$count(knownAddresses, isLive)) > 0;
}
