import { eq } from "drizzle-orm";
import type { Context } from "hono";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import { clientAddress } from "../../platform/http/client-address.ts";
import { askToConfirmIfAllowed, setEmail } from "../addresses/confirm-and-change.ts";
import { type AttemptKind, countAttempt, isKnownAddress, resetAttempts, uncountAttempt } from "../attempts.ts";
import { lockPerson } from "../people.ts";
import { type UserRow, users } from "../tables.ts";
import { hashPassword, passwordMatches } from "./hashing.ts";

interface Credentials {
  email: string;
  password: string;
}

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

/** Gives an account that has no password one, and the email that goes with it. */
export async function addCredentials(deps: Deps, userId: string, { email, password }: Credentials): Promise<void> {
  const passwordHash = await hashPassword(password);
  await deps.db.transaction(async (tx) => {
    const person = await lockPerson(tx, userId);
    if (person.passwordHash) throw conflict("has_password", "This account already has an email and a password.");
    await tx.update(users).set({ passwordHash }).where(eq(users.id, person.id));
    if (email === person.email) return;
    await setEmail(tx, person, email, "unconfirmed");
    await askToConfirmIfAllowed({ ...deps, db: tx }, person.id, email);
  });
}
