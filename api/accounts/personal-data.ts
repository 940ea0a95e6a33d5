import { and, eq, type SQL, sql } from "drizzle-orm";
import { accountChanged } from "../platform/account-changed.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { resetAttempts } from "./attempts.ts";
import { type Identity, identitiesOf } from "./identities.ts";
import { cancelMergesAndLinks, cancelMergesOfGuest, passOnGuests } from "./linking/guest-merges.ts";
import { anonymousProfile, changeProfile, hasOwnLogin, readPerson } from "./people.ts";
import { endAllSessions } from "./sessions/sessions.ts";
import { chatSignInLinks, emailLinks, identities, passwordResets, sessions, type UserRow, users } from "./tables.ts";

/** Two accounts of one person. Everything that `from` has moves to `into`. */
export interface Merge {
  from: string;
  into: string;
}

/** The value that a column of user ids has after the merge, as an SQL expression. */
export const afterMerge = ({ from, into }: Merge, column: string): SQL =>
  sql`case ${sql.identifier(column)} when ${from} then ${into} else ${sql.identifier(column)} end`;

/** Takes the only row lock that foreign keys wait for, so no new row can refer to this user until the commit. */
export async function lockPersonExclusively(tx: Db, userId: string): Promise<UserRow> {
  const [person] = await tx.select().from(users).where(eq(users.id, userId)).for("update");
  if (!person) throw accountChanged();
  return person;
}

/** Runs last in a merge. Deleting the old user makes foreign keys refuse any row left behind, and any late write. */
export async function mergePeople(tx: Db, { from, into }: Merge): Promise<void> {
  const old = await readPerson(tx, from);
  await tx.update(identities).set({ userId: into }).where(eq(identities.userId, from));
  await cancelMergesOfGuest(tx, from);
  await endAllSessions(tx, from);
  await passOnGuests(tx, from, into);
  for (const table of [emailLinks, passwordResets]) await tx.delete(table).where(eq(table.userId, from));
  await tx.delete(users).where(eq(users.id, from));
  await tx
    .update(users)
    .set({
      phone: sql`coalesce(phone, ${old.phone})`,
      timeZone: sql`coalesce(time_zone, ${old.timeZone})`,
      tutorialCompleted: sql`tutorial_completed or ${old.tutorialCompleted}`,
    })
    .where(eq(users.id, into));
}

/** Blanks the user's row, which stays because bets refer to it. The database then refuses new rows for this user. */
export async function erasePerson(tx: Db, { id, email }: UserRow): Promise<void> {
  await cancelMergesAndLinks(tx, id);
  await endAllSessions(tx, id);
  for (const table of [identities, emailLinks, passwordResets]) await tx.delete(table).where(eq(table.userId, id));
  for (const kind of ["signIn", "changePassword", "changeEmail", "resetMail", "deleteAccount"] as const) {
    if (email) await resetAttempts(tx, kind, email);
  }
  await tx
    .update(users)
    .set({
      ...anonymousProfile(),
      searchKeys: [],
      email: null,
      emailStatus: "unconfirmed",
      passwordHash: null,
      phone: null,
      tutorialCompleted: false,
      beganInChat: false,
      isHost: false,
      lastActiveAt: dbNow,
      deletedAt: dbNow,
    })
    .where(eq(users.id, id));
}

/** Deletes a chat identity and its sessions. If nobody can sign in to the account any more, it is also anonymised. */
export async function deleteIdentity(tx: Db, { provider, subject }: Identity): Promise<void> {
  const [deleted] = await tx
    .delete(identities)
    .where(and(eq(identities.provider, provider), eq(identities.subject, subject)))
    .returning();
  if (!deleted) return;
  const theirs = eq(sessions.userId, deleted.userId);
  await tx.delete(sessions).where(and(theirs, eq(sessions.kind, "chat"), eq(sessions.label, `${provider} ${subject}`)));
  await tx.delete(chatSignInLinks).where(eq(chatSignInLinks.userId, deleted.userId));

  const person = await readPerson(tx, deleted.userId);
  const others = await identitiesOf(tx, deleted.userId);
  if (hasOwnLogin(person) || others.length > 0 || (await tx.$count(sessions, theirs)) > 0) return;
  await changeProfile(tx, deleted.userId, anonymousProfile());
}
