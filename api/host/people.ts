import { and, arrayContains, desc, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import { signInMethodsOf } from "../accounts/identities.ts";
import { createSignInLink } from "../accounts/linking/sign-in-links.ts";
import { lockPerson, readUndeletedPerson, toPerson } from "../accounts/people.ts";
import { searchKeysForQuery } from "../accounts/search-keys.ts";
import { suspend, unsuspend } from "../accounts/suspension.ts";
import { type UserRow, users } from "../accounts/tables.ts";
import { refundUnruledBy } from "../bets/lifecycle/take-down.ts";
import type { BetRow } from "../bets/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { ListedPerson, PeopleQuery } from "../contract/schemas/host.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { conflict, forbidden } from "../platform/errors.ts";
import { claimKey, type Idempotency } from "../platform/idempotency.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { type HostId, logAction } from "./log.ts";

function matching(search: string): SQL | undefined {
  const { partly } = searchKeysForQuery(search);
  return or(
    partly.length > 0 ? arrayContains(users.searchKeys, partly) : undefined,
    sql`strpos(${users.email}, ${search.toLowerCase()}) > 0`,
    eq(users.id, search),
  );
}

const toListedPerson = async (db: Db, person: UserRow): Promise<ListedPerson> => ({
  ...toPerson(person),
  username: person.username,
  email: person.email,
  isEmailConfirmed: person.emailStatus === "confirmed",
  isGuest: (await signInMethodsOf(db, person)).isGuest,
  isHost: person.isHost,
  isSuspended: person.suspendedAt !== null,
  lastSeenAt: person.lastActiveAt.toISOString(),
  createdAt: person.createdAt.toISOString(),
});

export async function listPeople(db: Db, query: PeopleQuery): Promise<Answer<"GET /host/people">> {
  const which = and(isNull(users.deletedAt), query.search ? matching(query.search) : undefined);
  const rows = await db
    .select()
    .from(users)
    .where(which)
    .orderBy(desc(users.lastActiveAt), users.id)
    .limit(query.limit)
    .offset(offsetOf(query));
  const people = await Promise.all(rows.map((person) => toListedPerson(db, person)));
  return { people, ...pageOf(query, await db.$count(users, which)) };
}

/** From the page, no host can lock another out, undo what the command line did to one, or act in their name. */
async function lockTarget(tx: Db, hostId: HostId, personId: string): Promise<UserRow> {
  await readUndeletedPerson(tx, personId);
  const person = await lockPerson(tx, personId);
  if (hostId && person.isHost) throw forbidden("That is a host's account. Only the command line can do this to one.");
  return person;
}

export async function suspendPerson(
  deps: Deps,
  hostId: HostId,
  personId: string,
): Promise<{ endedSessions: number; refunded: BetRow[] }> {
  const endedSessions = await deps.db.transaction(async (tx) => {
    if (!(await lockTarget(tx, hostId, personId)).suspendedAt) await logAction(tx, hostId, "suspended", { personId });
    return suspend(tx, personId);
  });
  return { endedSessions, refunded: await refundUnruledBy(deps, personId) };
}

export const unsuspendPerson = ({ db }: Deps, hostId: HostId, personId: string): Promise<void> =>
  db.transaction(async (tx) => {
    if ((await lockTarget(tx, hostId, personId)).suspendedAt) await logAction(tx, hostId, "unsuspended", { personId });
    await unsuspend(tx, personId);
  });

/** A repeat makes a new link, since only a hash of the lost one is kept, and is logged once. */
export const signInLinkFor = (
  deps: Deps,
  hostId: HostId,
  personId: string,
  idempotency?: Idempotency,
): ReturnType<typeof createSignInLink> =>
  deps.db.transaction(async (tx) => {
    const isRepeat = await claimKey(tx, idempotency, "sign-in link");
    if ((await lockTarget(tx, hostId, personId)).suspendedAt) {
      throw conflict("person_suspended", "This account is suspended. Lift that first.");
    }
    if (!isRepeat) await logAction(tx, hostId, "sign_in_link", { personId });
    return createSignInLink({ ...deps, db: tx }, personId, "host");
  });
