import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { email as emailSchema } from "../../contract/schemas/accounts.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import type { Caller } from "../../platform/http/call.ts";
import { digest, newToken } from "../../platform/ids.ts";
import { cancelDeliveries, newDeliveryId } from "../../platform/outbox/outbox.ts";
import type { Delivery } from "../../platform/outbox/tables.ts";
import { countAttempt, resetAttempts } from "../attempts.ts";
import { lockPerson, readPerson } from "../people.ts";
import { endAllSessions } from "../sessions/sessions.ts";
import { accountSuspended } from "../suspension.ts";
import { passwordResets, users } from "../tables.ts";
import { hashPassword, passwordMatches } from "./hashing.ts";

export const RESET_MINUTES = 60;

const nextQuery = (next?: string | null): string => (next?.startsWith("/") ? `?${new URLSearchParams({ next })}` : "");

/** The token is in the URL's fragment, which browsers never send to a server, proxy or log. */
async function newResetLink({ db, settings }: Deps, userId: string, next?: string | null): Promise<string> {
  const token = newToken("rst");
  const expiresAt = sql`${dbNow} + make_interval(mins => ${RESET_MINUTES})`;
  await db.insert(passwordResets).values({ tokenHash: digest(token), userId, expiresAt });
  return `${settings.publicUrl}/reset-password${nextQuery(next)}#${token}`;
}

/** Makes a reset link for the host to pass on. It also works for a user whose identity provider is gone. */
export async function resetLinkFor(deps: Deps, typedEmail: string): Promise<string | undefined> {
  const email = emailSchema.safeParse(typedEmail).data ?? "";
  const [person] = await deps.db.select().from(users).where(eq(users.email, email));
  return person && newResetLink(deps, person.id);
}

/** Each try makes a link of its own, so no token is stored while a mail waits, and a late one still gets its hour. */
export async function sendResetMail(deps: Deps, { userId, target, details }: Delivery): Promise<void> {
  const person = await readPerson(deps.db, userId);
  if (person.email !== target) return;
  const next = details?.next as string | undefined;
  // A mailbox must not become a way around the provider's own checks, such as a second factor.
  const advice = person.passwordHash
    ? `Choose a new one here. The link works once, within ${RESET_MINUTES} minutes.\n\n${await newResetLink(deps, person.id, next)}`
    : `Your account has no password. Log in with single sign-on:\n\n${deps.settings.publicUrl}/login${nextQuery(next)}`;
  await deps.sendMail({
    to: target,
    subject: "Reset your Potluck password",
    text: `Someone asked to reset your Potluck password. ${advice}\n\nIf it wasn't you, ignore this mail. Nothing has changed.`,
  });
}

/** Queues a mail, in place of any that still waits. The same statement runs whether or not the email has an account. */
export async function requestResetMail(deps: Deps, { email, next }: { email: string; next?: string }): Promise<void> {
  await countAttempt(deps, "resetMail", email);
  await deps.db.execute(sql`
    with person as (select id from users where email = ${email}),
    replaced as (delete from deliveries where user_id = (select id from person) and kind = 'password_reset')
    insert into deliveries (id, channel, user_id, target, kind, details, due_at)
    select ${newDeliveryId}, 'mail', id, ${email}, 'password_reset', ${JSON.stringify({ next })}::text::jsonb, ${dbNow}
    from person`);
}

const isLiveLink = (token: string): SQL | undefined =>
  and(eq(passwordResets.tokenHash, digest(token)), gt(passwordResets.expiresAt, dbNow));

export const isResetLinkUsable = async (db: Db, token: string): Promise<boolean> =>
  (await db.$count(passwordResets, isLiveLink(token))) > 0;

async function setPassword(tx: Db, userId: string, passwordHash: string, keptSessionId?: string): Promise<void> {
  const { email } = onlyRow(await tx.update(users).set({ passwordHash }).where(eq(users.id, userId)).returning());
  await tx.delete(passwordResets).where(eq(passwordResets.userId, userId));
  await cancelDeliveries(tx, userId, ["password_reset"]);
  await endAllSessions(tx, userId, { except: keptSessionId });
  for (const kind of ["signIn", "changePassword"] as const) await resetAttempts(tx, kind, email ?? "");
}

/** Sets a new password from a reset link, and returns the user's id. */
export async function resetPassword({ db }: Deps, form: { token: string; password: string }): Promise<string> {
  const linkExpired = new Refusal(410, "link_expired", "This link has expired or was already used. Ask for a new one.");
  const [reset] = await db.select().from(passwordResets).where(isLiveLink(form.token));
  if (!reset) throw linkExpired;
  const passwordHash = await hashPassword(form.password);
  await db.transaction(async (tx) => {
    // The user is locked first, so that two of their links used at once run in order and do not deadlock.
    if ((await lockPerson(tx, reset.userId)).suspendedAt) throw accountSuspended();
    if (!(await isResetLinkUsable(tx, form.token))) throw linkExpired;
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
