import type { Context } from "hono";
import { askToConfirmIfAllowed } from "../accounts/addresses/confirm-and-change.ts";
import { countAttemptByAddress } from "../accounts/attempts.ts";
import { hashPassword } from "../accounts/passwords/hashing.ts";
import { createPerson, invitationNeeded } from "../accounts/people.ts";
import { signIn } from "../accounts/sessions/sign-in.ts";
import { acceptLink } from "../friends/invite-links.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/errors.ts";
import type { Routes } from "../platform/http/call.ts";
import { kindOfInvitation } from "./invitations.ts";

const ASK_A_MEMBER = "Ask someone who plays here for a link to their group, or for a friend's invitation.";

const noLongerInvited = (): Refusal =>
  invitationNeeded(`This site is by invitation, and this link does not let new players in. ${ASK_A_MEMBER}`);

/** Refuses a newcomer who is not invited. Returns the token of a friend's link, if that is what lets them in. */
async function admit(deps: Deps, invitation?: string | null): Promise<string | undefined> {
  if (!deps.settings.inviteOnly) return undefined;
  if (!invitation) throw invitationNeeded(`This site is by invitation. ${ASK_A_MEMBER}`);
  const kind = await kindOfInvitation(deps, invitation);
  if (!kind) throw noLongerInvited();
  return kind === "friend" ? invitation : undefined;
}

interface Newcomer {
  name: string;
  email?: string;
  password?: string;
  invitation?: string | null;
}

async function signUp(
  deps: Deps,
  http: Context,
  { name, email, password, invitation }: Newcomer,
): ReturnType<typeof signIn> {
  await countAttemptByAddress(deps, http, "anyNewAccount");
  // This comes first, so that a stranger cannot learn from `email_taken` who plays here.
  const friendsLink = await admit(deps, invitation);
  const passwordHash = password && (await hashPassword(password));
  const userId = await deps.db.transaction(async (tx) => {
    const inside = { ...deps, db: tx };
    const { id } = await createPerson(tx, deps.settings, { name, email, passwordHash });
    if (email) await askToConfirmIfAllowed(inside, id, email);
    // A friend's link is for one person, so it is spent together with making the account.
    if (friendsLink) {
      await acceptLink({ deps: inside, caller: { userId: id } }, friendsLink).catch((error: unknown) => {
        throw error instanceof Refusal ? noLongerInvited() : error;
      });
    }
    return id;
  });
  return signIn(deps, http, userId);
}

export const signupRoutes = {
  "POST /auth/register": ({ deps, http, body }) => signUp(deps, http, body),
  "POST /auth/guest": ({ deps, http, body }) => signUp(deps, http, body),
  "POST /auth/invitation/check": async ({ deps, body }) => ({
    isUsable: (await kindOfInvitation(deps, body.invitation)) !== undefined,
  }),
} satisfies Partial<Routes>;
