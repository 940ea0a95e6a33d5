import type { User } from "../contract/schemas/accounts.ts";
import { initials } from "../contract/text.ts";
import type { Deps } from "../platform/deps.ts";
import { hasProvider, signInMethodsOf } from "./identities.ts";
import { pendingMergeOf } from "./linking/guest-merges.ts";
import { readPerson } from "./people.ts";

/** The user object, which only its owner ever sees. */
export async function readOwnUser({ db, balancesOf, topUpLimitOf }: Deps, userId: string): Promise<User> {
  const [person, money, topUpLimit, pendingMerge] = await Promise.all([
    readPerson(db, userId),
    balancesOf(db, userId),
    topUpLimitOf(db, userId),
    pendingMergeOf(db, userId),
  ]);
  return {
    id: person.id,
    username: person.username,
    display_name: person.name,
    avatar: initials(person.name),
    email: person.email,
    emailStatus: person.email ? person.emailStatus : null,
    pendingEmail: person.pendingEmail,
    phone: person.phone,
    balance: money.balance,
    availableBalance: money.availableBalance,
    heldWinnings: money.heldWinnings,
    topUpLimit,
    tutorial_completed: person.tutorialCompleted,
    timeZone: person.timeZone,
    ...(await signInMethodsOf(db, person)),
    isHost: person.isHost,
    hasPassword: person.passwordHash !== null,
    signsInByMail: person.emailStatus === "confirmed" && !person.passwordHash && !(await hasProvider(db, userId)),
    pendingMerge,
    createdAt: person.createdAt.toISOString(),
  };
}
