import { and, eq, gt, sql } from "drizzle-orm";
import { email as emailSchema } from "../../contract/schemas/accounts.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import type { Caller } from "../../platform/http/call.ts";
import { digest, newToken } from "../../platform/ids.ts";
import { countAttempt, resetAttempts } from "../attempts.ts";
import { lockPerson, readPerson } from "../people.ts";
import { endAllSessions } from "../sessions/sessions.ts";
import { accountSuspended } from "../suspension.ts";
import { passwordResets, users } from "../tables.ts";
import { hashPassword, passwordMatches } from "./hashing.ts";

export const RESET_MINUTES = 60;

/** The token is in the URL's fragment, which browsers never send to a server, proxy or log. */
async function newResetLink({ db, settings }: Deps, userId: string): Promise<string> {
  const token = newToken("rst");
  const expiresAt = sql`${dbNow} + make_interval(mins => ${RESET_MINUTES})`;
  await db.insert(passwordResets).values({ tokenHash: digest(token), userId, expiresAt });
  return `${settings.publicUrl}/reset-password#${token}`;
}

/** Makes a reset link for the host to pass on. It also works for a user whose identity provider is gone. */
export async function resetLinkFor(deps: Deps, typedEmail: string): Promise<string | undefined> {
  const email = emailSchema.safeParse(typedEmail).data ?? "";
  const [person] = await deps.db.select().from(users).where(eq(users.email, email));
  return person && newResetLink(deps, person.id);
}

async function sendResetMail(deps: Deps, email: string): Promise<void> {
  const [person] = await deps.db.select().from(users).where(eq(users.email, email));
  if (!person) return;
  // A mailbox must not become a way around the provider's own checks, such as a second factor.
  const advice = person.passwordHash
    ? `Choose a new one here. The link works once, within ${RESET_MINUTES} minutes.\n\n${await newResetLink(deps, person.id)}`
    : `Your account has no password. Log in with single sign-on:\n\n${deps.settings.publicUrl}/login`;
  await deps.sendMail({
    to: email,
    subject: "Reset your Potluck password",
    text: `Someone asked to reset your Potluck password. ${advice}\n\nIf it wasn't you, ignore this mail. Nothing has changed.`,
  });
}

export async function mailResetLink(deps: Deps, email: string): Promise<void> {
  await countAttempt(deps, "resetMail", email);
  // This is not awaited, because its duration or its failure would reveal who has an account.
  sendResetMail(deps, email).catch((err: unknown) => deps.log.warn({ err }, "a password reset mail was not sent"));
}

async function setPassword(tx: Db, userId: string, passwordHash: string, keptSessionId?: string): Promise<void> {
  const { email } = onlyRow(await tx.update(users).set({ passwordHash }).where(eq(users.id, userId)).returning());
  await tx.delete(passwordResets).where(eq(passwordResets.userId, userId));
  await endAllSessions(tx, userId, { except: keptSessionId });
  for (const kind of ["signIn", "changePassword"] as const) await resetAttempts(tx, kind, email ?? "");
}

/** Sets a new password from a reset link, and returns the user's id. */
export async function resetPassword({ db }: Deps, form: { token: string; password: string }): Promise<string> {
  const isLive = and(eq(passwordResets.tokenHash, digest(form.token)), gt(passwordResets.expiresAt, dbNow));
  const linkExpired = new Refusal(410, "link_expired", "This link has expired or was already used. Ask for a new one.");
  const [reset] = await db.select().from(passwordResets).where(isLive);
  if (!reset) throw linkExpired;
  const passwordHash = await hashPassword(form.password);
  await db.transaction(async (tx) => {
    // The user is locked first, so that two of their links used at once run in order and do not deadlock.
    if ((await lockPerson(tx, reset.userId)).suspendedAt) throw accountSuspended();
    if ((await tx.$count(passwordResets, isLive)) === 0) throw linkExpired;
    await setPassword(tx, reset.userId, passwordHash);
  });
  return reset.userId;
}

export async function changePassword(
  deps: Deps,
  caller: Caller,
  form: { currentPassword: string; password: string },
): Promise<void> {
  const person = await readPerson(deps.db, caller.userId);
  if (!person.passwordHash) throw conflict("no_password", "This account has no password to change.");
  await countAttempt(deps, "changePassword", person.email ?? "");
  if (!(await passwordMatches(form.currentPassword, person.passwordHash))) {
    // The status is not 401, because that tells a client that its session has ended.
    throw new Refusal(403, "wrong_password", "That is not your current password.", { field: "currentPassword" });
  }
  const passwordHash = await hashPassword(form.password);
  await deps.db.transaction((tx) => setPassword(tx, person.id, passwordHash, caller.sessionId));
}
