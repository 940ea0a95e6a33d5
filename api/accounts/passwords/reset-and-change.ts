import { and, eq, gt, sql } from "drizzle-orm";
import { email as emailSchema } from "../../contract/schemas/accounts.ts";
import { dbNow } from "../../platform/database/clock.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import type { Caller } from "../../platform/http/call.ts";
import { digest, newToken } from "../../platform/ids.ts";
import { cancelDeliveries } from "../../platform/outbox/outbox.ts";
import { nextQuery } from "../addresses/links.ts";
import { countAttempt, resetAttempts } from "../attempts.ts";
import { readPerson } from "../people.ts";
import { endAllSessions } from "../sessions/sessions.ts";
import { passwordResets, type UserRow, users } from "../tables.ts";
import { hashPassword, passwordMatches } from "./hashing.ts";

export const RESET_MINUTES = 60;

/** The token is in the URL's fragment, which browsers never send to a server, proxy or log. */
export async function newResetLink(
  { db, settings }: Deps,
  userId: string,
  mailedTo?: string,
  next?: unknown,
): Promise<string> {
  const token = newToken("rst");
  const expiresAt = sql`${dbNow} + make_interval(mins => ${RESET_MINUTES})`;
  await db.insert(passwordResets).values({ tokenHash: digest(token), userId, mailedTo, expiresAt });
  return `${settings.publicUrl}/reset-password${nextQuery(next)}#${token}`;
}

/** Makes a reset link for the host to pass on. It also works for a user whose identity provider is gone. */
export async function resetLinkFor(deps: Deps, typedEmail: string): Promise<string | undefined> {
  const email = emailSchema.safeParse(typedEmail).data ?? "";
  const [person] = await deps.db.select().from(users).where(eq(users.email, email));
  return person && newResetLink(deps, person.id);
}

export async function readResetLink(
  db: Db,
  token: string,
): Promise<{ owner: UserRow; mailedTo: string | null } | undefined> {
  const [link] = await db
    .select({ owner: users, mailedTo: passwordResets.mailedTo })
    .from(passwordResets)
    .innerJoin(users, eq(users.id, passwordResets.userId))
    .where(and(eq(passwordResets.tokenHash, digest(token)), gt(passwordResets.expiresAt, dbNow)));
  // The mail may have been on its way while the address changed.
  return link?.mailedTo && link.mailedTo !== link.owner.email ? undefined : link;
}

export async function setPassword(tx: Db, userId: string, passwordHash: string, keptSessionId?: string): Promise<void> {
  const { email } = onlyRow(await tx.update(users).set({ passwordHash }).where(eq(users.id, userId)).returning());
  await tx.delete(passwordResets).where(eq(passwordResets.userId, userId));
  await cancelDeliveries(tx, userId, ["password_reset"]);
  await endAllSessions(tx, userId, { except: keptSessionId });
  for (const kind of ["signIn", "changePassword"] as const) await resetAttempts(tx, kind, email ?? "");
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
