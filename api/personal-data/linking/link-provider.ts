import type { Context } from "hono";
import { lockIdentity, ownerOfIdentity } from "../../accounts/identities.ts";
import { confirmVouchedEmail, finishHostedSignIn } from "../../accounts/oidc/sync.ts";
import { readProviderUser } from "../../accounts/oidc/tokens.ts";
import { checkCredentials } from "../../accounts/passwords/credentials.ts";
import { lockPerson } from "../../accounts/people.ts";
import { bearerToken } from "../../accounts/sessions/authenticate.ts";
import { accountSuspended } from "../../accounts/suspension.ts";
import { identities } from "../../accounts/tables.ts";
import { requireNoSharedBet } from "../../bets/merge.ts";
import type { Answer } from "../../contract/endpoints.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, type Refusal } from "../../platform/errors.ts";
import { lockWholeAccount, retryOnLockTimeout } from "../lock-account.ts";
import { mergeAccounts } from "./merge-accounts.ts";

const nothingToLink = (): Refusal =>
  conflict("nothing_to_link", "This single sign-on has no other account to link to. Sign in again.");

/**
 * Lets the provider sign in to the account that has the same email, once that account's password proves that one person
 * holds both. If the provider already has an account of its own here, that one is merged into it.
 */
export async function linkProvider(
  deps: Deps,
  http: Context,
  password: string,
): Promise<Answer<"POST /auth/hosted/link">> {
  const { identity, profile } = await readProviderUser(deps, bearerToken(http));
  if (!profile.email) throw nothingToLink();
  const { id: into } = await checkCredentials(deps, http, { email: profile.email, password });

  await retryOnLockTimeout(deps.db, async (tx) => {
    await lockIdentity(tx, identity);
    const owner = await ownerOfIdentity(tx, identity);
    if (owner?.id === into) return;
    const second = owner && (await lockWholeAccount(tx, owner.id));
    if ((await lockPerson(tx, into)).suspendedAt || second?.suspendedAt) throw accountSuspended();
    if (!second) {
      await tx.insert(identities).values({ ...identity, userId: into });
      return;
    }

    // A merge would throw away that account's own email and password.
    if (second.email || second.deletedAt) throw nothingToLink();
    await requireNoSharedBet(tx, { from: second.id, into });
    await mergeAccounts(tx, deps.settings, { from: second.id, into });
  });
  await confirmVouchedEmail(deps.db, into, profile.email);
  return finishHostedSignIn(deps, http, into);
}
