import { and, eq, inArray } from "drizzle-orm";
import { isActiveUser } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { deriveSecret, sameSecret } from "../platform/secret-key.ts";
import { hostLog } from "./tables.ts";

/**
 * Undefined while the site has a host. The token is derived and not stored, so every replica and every start has the
 * same one. It depends on how many hosts there have been, so a used one stays spent when the last host leaves.
 */
async function claimToken({ db, secretKey }: Deps): Promise<string | undefined> {
  if ((await db.$count(users, and(eq(users.isHost, true), isActiveUser))) > 0) return undefined;
  const hostsSoFar = await db.$count(hostLog, inArray(hostLog.action, ["claimed", "host_added"]));
  return `hst_${deriveSecret(secretKey, `claim link ${hostsSoFar}`)}`;
}

/** The token is in the URL's fragment, so a link preview or a scanner that fetches the page never sends it. */
export async function claimLink(deps: Deps): Promise<string | undefined> {
  const token = await claimToken(deps);
  return token && `${deps.settings.publicUrl}/claim#${token}`;
}

/** Whether this token would claim the site. Asking does not spend it. */
export async function isClaimToken(deps: Deps, given: string): Promise<boolean> {
  const token = await claimToken(deps);
  return token !== undefined && sameSecret(given, token);
}
