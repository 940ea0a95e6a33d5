import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "hono";
import type { Answer } from "../../contract/endpoints.ts";
import type { SignInQuestions } from "../../contract/schemas/accounts.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Call } from "../../platform/http/call.ts";
import { findOrCreatePerson, hasOidcIdentity, ownerOfIdentity } from "../identities.ts";
import { readOwnUser } from "../own-user.ts";
import { changeProfile, readPerson, refuseIfTaken, usernameCandidates } from "../people.ts";
import { bearerToken } from "../sessions/authenticate.ts";
import { signIn } from "../sessions/sign-in.ts";
import { users } from "../tables.ts";
import { deleteSignInCookie } from "./code-flow.ts";
import { authenticationFailed, type Profile, type ProviderUser, profileFrom, readProviderUser } from "./tokens.ts";

/** What an account is called until its name is known, and the usernames that are made from that. */
const PLACEHOLDER_NAME = "User";
const PLACEHOLDER_USERNAME = /^user\d*$/;

const wrongSubject = (): Refusal =>
  new Refusal(403, "wrong_subject", "clerkUserId is not the person that this token names.", { field: "clerkUserId" });

/** What the login page asks before it syncs, so that nobody gets a nameless account, or a second one, unawares. */
export async function signInQuestions(db: Db, { identity, profile }: ProviderUser): Promise<SignInQuestions> {
  const own = await ownerOfIdentity(db, identity);
  const [other] =
    profile.email && !own?.email ? await db.select().from(users).where(eq(users.email, profile.email)) : [];
  return {
    needsName: !profile.name && (!own || own.name === PLACEHOLDER_NAME),
    accountWithEmail: other?.email ? { email: other.email, hasPassword: other.passwordHash !== null } : null,
  };
}

/** Resolves to false when another account has the email or the username that `change` wanted. */
async function unlessTaken(change: Promise<unknown>): Promise<boolean> {
  try {
    await change;
    return true;
  } catch (error) {
    if (error instanceof Refusal && ["email_taken", "username_taken"].includes(error.code)) return false;
    throw error;
  }
}

/** An address that the provider vouches for needs no confirmation mail. */
export async function confirmVouchedEmail(db: Db, userId: string, email: string): Promise<void> {
  await db
    .update(users)
    .set({ emailStatus: "confirmed" })
    .where(and(eq(users.id, userId), eq(users.email, email)));
}

/** Adds the name and the email that an account lacks. What it already has is never overwritten. */
async function fillInProfile(db: Db, userId: string, { name, email }: Profile): Promise<void> {
  const person = await readPerson(db, userId);
  if (email && !person.email) {
    const stillHasNone = and(eq(users.id, userId), isNull(users.email));
    await unlessTaken(db.update(users).set({ email }).where(stillHasNone).catch(refuseIfTaken));
  }
  if (email && person.emailStatus !== "confirmed") await confirmVouchedEmail(db, userId, email);
  if (!name || name === PLACEHOLDER_NAME || person.name !== PLACEHOLDER_NAME) return;
  for (const username of PLACEHOLDER_USERNAME.test(person.username) ? usernameCandidates(name) : [undefined]) {
    if (await unlessTaken(changeProfile(db, userId, { name, username }))) return;
  }
}

export async function finishHostedSignIn(deps: Deps, http: Context, userId: string): ReturnType<typeof signIn> {
  const signedIn = await signIn(deps, http, userId, { hosted: true });
  deleteSignInCookie(http, "potluck_id_token");
  return signedIn;
}

export async function syncUser({
  deps,
  http,
  caller,
  body,
}: Call<"POST /users/sync">): Promise<Answer<"POST /users/sync">> {
  // The session cookie is not accepted here, because answering with its token would expose it to scripts.
  const token = bearerToken(http);
  if (!token) throw authenticationFailed();
  const claimed = body.clerkUserId || undefined;

  if (caller) {
    const isTheirs = !claimed || claimed === caller.userId || (await hasOidcIdentity(deps.db, caller.userId, claimed));
    if (!isTheirs) throw wrongSubject();
    return { user: await readOwnUser(deps, caller.userId), token };
  }

  const { identity, profile: vouched } = await readProviderUser(deps, token);
  if (claimed && claimed !== identity.subject) throw wrongSubject();
  const typed = profileFrom({ name: body.chosenName ?? body.name, phone_number: body.phone });
  const profile = { name: vouched.name ?? typed.name, email: vouched.email, phone: vouched.phone ?? typed.phone };
  const userId = await findOrCreatePerson(deps, identity, { ...profile, name: profile.name ?? PLACEHOLDER_NAME });
  await fillInProfile(deps.db, userId, profile);
  return finishHostedSignIn(deps, http, userId);
}
