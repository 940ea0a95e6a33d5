import { decodeProtectedHeader, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify, SignJWT } from "jose";
import { email, name, profileChanges } from "../../contract/schemas/accounts.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/errors.ts";
import { deriveSecret } from "../../platform/secret-key.ts";
import type { Identity } from "../identities.ts";
import { findProvider, providerUnavailable, reasonOf } from "./provider.ts";

export const SIGN_IN_TOKEN_SECONDS = 600;
const SIGN_IN_TOKEN_TYPE = "potluck-sign-in+jwt";
const CLOCK_TOLERANCE_SECONDS = 30;
const TOKEN_ERRORS = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];

export interface Profile {
  name?: string;
  email?: string;
  phone?: string;
}

/** Someone whom the provider has vouched for. */
export interface ProviderUser {
  identity: Identity;
  profile: Profile;
}

export const authenticationFailed = (): Refusal =>
  new Refusal(401, "unauthenticated", "Authentication failed. Please try signing in again.");

/** An invalid detail is left out and not refused, because the user cannot correct it here and must still sign in. */
export function profileFrom(claims: Record<string, unknown>): Profile {
  const names = [claims.name, claims.given_name, claims.preferred_username];
  const isUnverified = String(claims.email_verified) === "false";
  return {
    // Some providers fill the name with the email address, which other people must not see. What is left of it
    // is checked again, since it may be the reserved name.
    name: names.map((each) => name.safeParse(name.safeParse(each).data?.replace(/@\S+\.\S+$/, "")).data).find(Boolean),
    email: isUnverified ? undefined : email.safeParse(claims.email).data,
    phone: profileChanges.shape.phone.safeParse(claims.phone_number).data || undefined,
  };
}

type Claims = JWTPayload & { iss: string; sub: string };

/** Checks signature, issuer, audience and expiry. A key set holds public keys alone, so `none` and HMAC never match. */
export async function verifyIdToken(deps: Deps, token: string): Promise<Claims> {
  const { issuer, clientId, keys } = await findProvider(deps);
  const findKey: JWTVerifyGetKey = async (header, input) => {
    try {
      return await keys(header, input);
    } catch (error) {
      throw TOKEN_ERRORS.some((fault) => error instanceof fault) ? error : providerUnavailable(deps, error);
    }
  };
  const { payload } = await jwtVerify<Claims>(token, findKey, {
    issuer,
    audience: clientId,
    requiredClaims: ["exp"],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  });
  if (typeof payload.sub !== "string" || payload.sub === "") throw new Error("it has no subject");
  if ((payload.azp ?? clientId) !== clientId) throw new Error("it was issued to another client");
  return payload;
}

const signingKey = ({ secretKey }: Deps): Buffer => Buffer.from(deriveSecret(secretKey, SIGN_IN_TOKEN_TYPE));

/**
 * The browser carries this token of ours from the callback to `/users/sync`. The provider's own may lack the name and
 * the email, and a list of groups can make it too big for a cookie or a header.
 */
export function newSignInToken(deps: Deps, claims: Claims): Promise<string> {
  const { name, email, phone } = profileFrom(claims);
  return new SignJWT({ iss: claims.iss, sub: claims.sub, name, email, phone_number: phone })
    .setProtectedHeader({ alg: "HS256", typ: SIGN_IN_TOKEN_TYPE })
    .setExpirationTime(`${SIGN_IN_TOKEN_SECONDS} seconds`)
    .sign(signingKey(deps));
}

/** Takes a token from `newSignInToken`, or an ID token that a program got from the provider by itself. */
export async function readProviderUser(deps: Deps, token = ""): Promise<ProviderUser> {
  if (!deps.settings.oidc || token.split(".").length !== 3) throw authenticationFailed();
  try {
    const claims =
      decodeProtectedHeader(token).typ === SIGN_IN_TOKEN_TYPE
        ? (await jwtVerify<Claims>(token, signingKey(deps), { algorithms: ["HS256"] })).payload
        : await verifyIdToken(deps, token);
    return { identity: { provider: claims.iss, subject: claims.sub }, profile: profileFrom(claims) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    deps.log.warn({ reason: reasonOf(error) }, "an ID token was refused");
    throw authenticationFailed();
  }
}
