import { and, eq, sql } from "drizzle-orm";
import type { User } from "../contract/schemas/accounts.ts";
import { type ChatPlatform, chatPlatforms } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/errors.ts";
import { createPerson, hasOwnLogin } from "./people.ts";
import { identities, type UserRow, users } from "./tables.ts";

export interface Identity {
  provider: string;
  subject: string;
}

export const isChatPlatform = (provider: string): provider is ChatPlatform =>
  chatPlatforms.some((platform) => platform === provider);

/** Returns the user's identities, oldest first. */
export const identitiesOf = (db: Db, userId: string): Promise<(Identity & { createdAt: Date })[]> =>
  db.select().from(identities).where(eq(identities.userId, userId)).orderBy(identities.createdAt);

/** Whether this user has this subject at an OpenID Connect provider. */
export async function hasOidcIdentity(db: Db, userId: string, subject: string): Promise<boolean> {
  return (await identitiesOf(db, userId)).some((each) => each.subject === subject && !isChatPlatform(each.provider));
}

export const hasProvider = async (db: Db, userId: string): Promise<boolean> =>
  (await identitiesOf(db, userId)).some(({ provider }) => !isChatPlatform(provider));

export async function ownerOfIdentity(db: Db, { provider, subject }: Identity): Promise<UserRow | undefined> {
  const [found] = await db
    .select({ owner: users })
    .from(identities)
    .innerJoin(users, eq(users.id, identities.userId))
    .where(and(eq(identities.provider, provider), eq(identities.subject, subject)));
  return found?.owner;
}

/** Locks an identity that may have no row yet, so that two first sign-ins at once make one account. */
export async function lockIdentity(tx: Db, { provider, subject }: Identity): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${provider}), hashtext(${subject}))`);
}

/**
 * Returns the id of the user with this verified identity, creating them from `profile` the first time. An email that
 * another account has is left off, since sharing an address does not prove being one person. `admit` is asked
 * only about a newcomer, and throws to keep them out.
 */
export function findOrCreatePerson(
  { db, settings }: Deps,
  { provider, subject }: Identity,
  profile: Parameters<typeof createPerson>[2],
  admit?: (tx: Db) => Promise<void>,
): Promise<string> {
  return db.transaction(async (tx) => {
    await lockIdentity(tx, { provider, subject });
    const known = await ownerOfIdentity(tx, { provider, subject });
    if (known) return known.id;

    await admit?.(tx);
    const newcomer = { ...profile, beganInChat: isChatPlatform(provider) };
    const person = await tx
      .transaction((savepoint) => createPerson(savepoint, settings, newcomer))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.code !== "email_taken") throw error;
        return createPerson(tx, settings, { ...newcomer, email: null });
      });
    await tx.insert(identities).values({ provider, subject, userId: person.id });
    return person.id;
  });
}

/** `signsInFromChat` also allows chat to merge the account into another, since that gives the same control over it. */
export async function signInMethodsOf(db: Db, person: UserRow): Promise<Pick<User, "isGuest" | "signsInFromChat">> {
  if (hasOwnLogin(person)) return { isGuest: false, signsInFromChat: false };
  const theirs = await identitiesOf(db, person.id);
  const isGuest = theirs.every(({ provider }) => isChatPlatform(provider));
  return { isGuest, signsInFromChat: isGuest && person.beganInChat && theirs.length > 0 };
}
