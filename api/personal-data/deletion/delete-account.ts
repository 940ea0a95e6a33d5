import { countAttempt } from "../../accounts/attempts.ts";
import { identitiesOf } from "../../accounts/identities.ts";
import { passwordMatches } from "../../accounts/passwords/hashing.ts";
import { readPerson } from "../../accounts/people.ts";
import { erasePerson } from "../../accounts/personal-data.ts";
import { requireLiveSession } from "../../accounts/sessions/sessions.ts";
import { anonymiseBetsOf, settleBetsOf } from "../../bets/account-deletion.ts";
import { eraseCommentsBy } from "../../bets/comments/personal-data.ts";
import { removeFilesWithoutRows } from "../../bets/comments/pictures/store.ts";
import { eraseInvitationsOf } from "../../bets/invitations/personal-data.ts";
import { reopenCardsOf } from "../../chat/cards.ts";
import { deleteChatMember } from "../../chat/personal-data.ts";
import { eraseRelationsOf } from "../../friends/personal-data.ts";
import { eraseMembershipsOf } from "../../groups/personal-data.ts";
import { eraseNotificationsOf } from "../../notifications/personal-data.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalid, Refusal } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { forgetKeysOf } from "../../platform/idempotency.ts";
import { eraseTransferNotesOf } from "../../wallet/personal-data.ts";
import { lockWholeAccount, retryOnLockTimeout } from "../lock-account.ts";

async function requireOwnPassword(deps: Deps, userId: string, password: string | null | undefined): Promise<void> {
  const { email, passwordHash } = await readPerson(deps.db, userId);
  if (!passwordHash) return;
  if (!password) throw invalid("password", "Password is required");
  await countAttempt(deps, "deleteAccount", email ?? userId);
  // The status is not 401, because that tells a client that its session has ended.
  if (!(await passwordMatches(password, passwordHash))) {
    throw new Refusal(403, "wrong_password", "That is not your password.", { field: "password" });
  }
}

/**
 * Deletes the account in one transaction. Every table that refers to a user needs a step here, and `coverage.test.ts`
 * fails until it has one. The `users` row stays, emptied, and triggers refuse new rows in its name, so a call that
 * races with the deletion is either erased by it or refused.
 */
export async function deleteAccount({ deps, caller }: Action, password: string | null | undefined): Promise<void> {
  const { userId } = caller;
  await requireOwnPassword(deps, userId, password);
  await retryOnLockTimeout(deps.db, async (tx) => {
    const person = await lockWholeAccount(tx, userId);
    await requireLiveSession(tx, caller);
    for (const identity of await identitiesOf(tx, userId)) await deleteChatMember(tx, identity);
    // The user is erased before their bets are settled, so that settlement neither waits for them nor notifies them.
    await erasePerson(tx, person);
    await settleBetsOf(tx, deps, userId);
    await reopenCardsOf(tx, await anonymiseBetsOf(tx, userId));
    await eraseCommentsBy(tx, userId);
    await eraseInvitationsOf(tx, userId);
    await eraseMembershipsOf(tx, userId);
    await eraseRelationsOf(tx, userId);
    await eraseNotificationsOf(tx, userId);
    await eraseTransferNotesOf(tx, userId);
    await forgetKeysOf(tx, userId);
  });
  await removeFilesWithoutRows(deps);
  deps.log.info({ userId }, "an account was deleted");
}
