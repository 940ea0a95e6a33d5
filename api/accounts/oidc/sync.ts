import { errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import type { Answer } from "../../contract/endpoints.ts";
import { email, name, profileChanges, type SyncDetails } from "../../contract/schemas/accounts.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Call } from "../../platform/http/call.ts";
import { findOrCreatePerson, hasOidcIdentity, type Identity } from "../identities.ts";
import { readOwnUser } from "../own-user.ts";
import { bearerToken } from "../sessions/authenticate.ts";
import { signIn } from "../sessions/sign-in.ts";
import { deleteSignInCookie } from "./code-flow.ts";
import { findProvider, providerUnavailable, reasonOf } from "./provider.ts";

const CLOCK_TOLERANCE_SECONDS = 30;
const TOKEN_ERRORS = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];

export const authenticationFailed = (): Refusal =>
  new Refusal(401, "unauthenticated", "Authentication failed. Please try signing in again.");

/** Checks signature, issuer, audience and expiry. A key set holds public keys alone, so `none` and HMAC never match. */
async function verifyIdToken(deps: Deps, token: string): Promise<{ identity: Identity; claims: JWTPayload }> {
  if (!deps.settings.oidc || token.split(".").length !== 3) throw authenticationFailed();
  const { issuer, clientId, keys } = await findProvider(deps);

  const findKey: JWTVerifyGetKey = async (header, input) => {
    try {
      return await keys(header, input);
    } catch (error) {
      throw TOKEN_ERRORS.some((fault) => error instanceof fault) ? error : providerUnavailable(deps, error);
    }
  };

  try {
    const { payload: claims } = await jwtVerify(token, findKey, {
      issuer,
      audience: clientId,
      requiredClaims: ["exp"],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    if (typeof claims.sub !== "string" || claims.sub === "") throw new Error("it has no subject");
    if ((claims.azp ?? clientId) !== clientId) throw new Error("it was issued to another client");
    return { identity: { provider: issuer, subject: claims.sub }, claims };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    deps.log.info({ reason: reasonOf(error) }, "an ID token was refused");
    throw authenticationFailed();
  }
}

const wrongSubject = (): Refusal =>
  new Refusal(403, "wrong_subject", "clerkUserId is not the person that this token names.", { field: "clerkUserId" });

/** An invalid detail is left out and not refused, because the user cannot correct it here and must still sign in. */
function profileFrom(claims: JWTPayload, details: SyncDetails): Parameters<typeof findOrCreatePerson>[2] {
  const names = [claims.name, claims.given_name, claims.preferred_username, details.name];
  const isUnverified = String(claims.email_verified) === "false";
  return {
    // Some providers fill the name with the email address, which other people must not see.
    name: names.map((each) => name.safeParse(each).data?.replace(/@\S+\.\S+$/, "")).find(Boolean) ?? "User",
    email: isUnverified ? undefined : email.safeParse(claims.email).data,
    phone: profileChanges.shape.phone.safeParse(claims.phone_number ?? details.phone).data || undefined,
  };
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

  const { identity, claims } = await verifyIdToken(deps, token);
  if (claimed && claimed !== identity.subject) throw wrongSubject();
  const userId = await findOrCreatePerson(deps, identity, profileFrom(claims, body));
  const signedIn = await signIn(deps, http, userId, { hosted: true });
  deleteSignInCookie(http, "potluck_id_token");
  return signedIn;
}
