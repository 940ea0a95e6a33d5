import { and, eq } from "drizzle-orm";
import { identitiesOf } from "../../accounts/identities.ts";
import { isMergeableGuest } from "../../accounts/linking/guest-merges.ts";
import { requireOwnPassword } from "../../accounts/passwords/own-password.ts";
import { readPerson } from "../../accounts/people.ts";
import { erasePerson } from "../../accounts/personal-data.ts";
import { requireLiveSession } from "../../accounts/sessions/sessions.ts";
import { guestMerges, type UserRow } from "../../accounts/tables.ts";
import { anonymiseBetsOf, settleBetsOf } from "../../bets/account-deletion.ts";
import { eraseCommentsBy } from "../../bets/comments/personal-data.ts";
import { removeFilesWithoutRows } from "../../bets/comments/pictures/store.ts";
import { eraseInvitationsOf } from "../../bets/invitations/personal-data.ts";
import { reopenCardsOf } from "../../chat/cards.ts";
import { deleteChatMember } from "../../chat/personal-data.ts";
import { eraseRelationsOf } from "../../friends/personal-data.ts";
import { eraseMembershipsOf } from "../../groups/personal-data.ts";
import { eraseReportsOf } from "../../host/personal-data.ts";
import { eraseNotificationsOf } from "../../notifications/personal-data.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import type { Action } from "../../platform/http/call.ts";
import { forgetKeysOf } from "../../platform/idempotency.ts";
import { eraseTransferNotesOf } from "../../wallet/personal-data.ts";
import { endWebhooksOf } from "../../webhooks/personal-data.ts";
import { lockWholeAccount, retryOnLockTimeout } from "../lock-account.ts";

/** Every table that refers to a user needs a step here, and `coverage.test.ts` fails until it has one. */
async function erase(tx: Db, deps: Deps, person: UserRow): Promise<void> {
  const userId = person.id;
  for (const identity of await identitiesOf(tx, userId)) await deleteChatMember(tx, identity);
  // The user is erased before their bets are settled, so that settlement neither waits for them nor notifies them.
  await erasePerson(tx, person);
  await endWebhooksOf(tx, userId);
  await settleBetsOf(tx, deps, userId);
  await reopenCardsOf(tx, await anonymiseBetsOf(tx, userId));
  await eraseCommentsBy(tx, userId);
  await eraseInvitationsOf(tx, userId);
  await eraseMembershipsOf(tx, userId);
  await eraseRelationsOf(tx, userId);
  await eraseReportsOf(tx, userId);
  await eraseNotificationsOf(tx, userId);
  await eraseTransferNotesOf(tx, userId);
  await forgetKeysOf(tx, userId);
}

/**
 * Deletes the account in one transaction. The `users` row stays, emptied, and triggers refuse new rows in its name, so
 * a call that races with the deletion is either erased by it or refused.
 */
export async function deleteAccount({ deps, caller }: Action, password: string | null | undefined): Promise<void> {
  const { userId } = caller;
  await requireOwnPassword(deps, await readPerson(deps.db, userId), "deleteAccount", password);
  await retryOnLockTimeout(deps.db, async (tx) => {
    const person = await lockWholeAccount(tx, userId);
    await requireLiveSession(tx, caller);
    // A guest who waits to be merged is the same person, and could not be reached afterwards.
    const waiting = await tx
      .select()
      .from(guestMerges)
      .where(and(eq(guestMerges.userId, userId), guestMerges.confirmed));
    for (const { guestId } of waiting) {
      const guest = await lockWholeAccount(tx, guestId);
      if (await isMergeableGuest(tx, guest)) await erase(tx, deps, guest);
    }
    await erase(tx, deps, person);
  });
  await removeFilesWithoutRows(deps);
  deps.log.info({ userId }, "an account was deleted");
}
