import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "hono";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import { clientAddress } from "../../platform/http/client-address.ts";
import { type AttemptKind, countAttempt, isKnownAddress, resetAttempts, uncountAttempt } from "../attempts.ts";
import { cancelMergesOfGuest } from "../linking/guest-merges.ts";
import { createPerson, refuseIfTaken } from "../people.ts";
import { type UserRow, users } from "../tables.ts";
import { hashPassword, passwordMatches } from "./hashing.ts";

interface Credentials {
  email: string;
  password: string;
}

export async function register({ db, settings }: Deps, form: Credentials & { name: string }): Promise<UserRow> {
  const passwordHash = await hashPassword(form.password);
  return db.transaction((tx) => createPerson(tx, settings, { name: form.name, email: form.email, passwordHash }));
}

export const registerGuest = ({ db, settings }: Deps, name: string): Promise<UserRow> =>
  db.transaction((tx) => createPerson(tx, settings, { name }));

/** The counters that a password guess adds to. Guesses from elsewhere cannot lock a user out of a known address. */
async function countersFor(
  deps: Deps,
  http: Context,
  email: string,
  person?: UserRow,
): Promise<[AttemptKind, string][]> {
  if (!deps.settings.rateLimit) return [];
  // The key includes the password's hash, so that changing the password resets the count.
  const place = `${email} ${person?.passwordHash} ${clientAddress(http, deps.settings.trustedProxies)}`;
  const counts: [AttemptKind, string][] = [["signInFromOnePlace", place]];
  return (await isKnownAddress(deps, http, person?.id ?? "")) ? counts : [...counts, ["signIn", email]];
}

export async function checkCredentials(deps: Deps, http: Context, { email, password }: Credentials): Promise<UserRow> {
  const [person] = await deps.db.select().from(users).where(eq(users.email, email));
  const counts = await countersFor(deps, http, email, person);
  for (const count of counts) await countAttempt(deps, ...count);
  const matches = await passwordMatches(password, person?.passwordHash).catch(async (busy: unknown) => {
    for (const count of counts) await uncountAttempt(deps.db, ...count);
    throw busy;
  });
  if (!person || !matches)
    throw new Refusal(401, "wrong_credentials", "That email and password do not match an account.");
  for (const count of counts) await resetAttempts(deps.db, ...count);
  return person;
}

/** Adds an email and a password to a guest account, so that its owner can sign in again. */
export async function addCredentials({ db }: Deps, userId: string, { email, password }: Credentials): Promise<void> {
  const changed = await db
    .update(users)
    .set({ email, passwordHash: await hashPassword(password) })
    .where(and(eq(users.id, userId), isNull(users.passwordHash)))
    .returning({ id: users.id })
    .catch(refuseIfTaken);
  if (changed.length === 0) throw conflict("has_password", "This account already has an email and a password.");
  await db.transaction((tx) => cancelMergesOfGuest(tx, userId));
}
