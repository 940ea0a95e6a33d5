import type { User } from "../contract/schemas/accounts.ts";
import type { Db } from "../platform/database/database.ts";
import { identitiesOf, isChatPlatform } from "./identities.ts";
import type { UserRow } from "./tables.ts";

/** `signsInFromChat` is also what allows chat to join the account to another, which gives it away just as well. */
export async function signInMethodsOf(db: Db, person: UserRow): Promise<Pick<User, "isGuest" | "signsInFromChat">> {
  if (person.passwordHash !== null) return { isGuest: false, signsInFromChat: false };
  const theirs = await identitiesOf(db, person.id);
  const isGuest = theirs.every(({ provider }) => isChatPlatform(provider));
  return { isGuest, signsInFromChat: isGuest && person.beganInChat && theirs.length > 0 };
}
