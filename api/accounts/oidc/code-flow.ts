import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import * as oidc from "openid-client";
import type { Deps } from "../../platform/deps.ts";
import { deriveSecret } from "../../platform/secret-key.ts";
import { findProvider, reasonOf, withAcceptedClient } from "./provider.ts";
import { newSignInToken, SIGN_IN_TOKEN_SECONDS, verifyIdToken } from "./tokens.ts";

const COOKIE_PATH = "/api/auth/hosted";

/** The state of a sign-in is kept in signed cookies, so that any replica can handle the next step. */
const lifetimeSeconds = { potluck_sign_in: 3600, potluck_id_token: SIGN_IN_TOKEN_SECONDS };
type CookieName = keyof typeof lifetimeSeconds;

function setSignInCookie({ settings, secretKey }: Deps, http: Context, name: CookieName, value: string): Promise<void> {
  return setSignedCookie(http, name, value, deriveSecret(secretKey, name), {
    httpOnly: true,
    sameSite: "Lax",
    secure: settings.publicUrl.startsWith("https:"),
    path: COOKIE_PATH,
    maxAge: lifetimeSeconds[name],
  });
}

export async function readSignInCookie(
  { secretKey }: Deps,
  http: Context,
  name: CookieName,
): Promise<string | undefined> {
  return (await getSignedCookie(http, deriveSecret(secretKey, name), name)) || undefined;
}

export function deleteSignInCookie(http: Context, name: CookieName): void {
  deleteCookie(http, name, { path: COOKIE_PATH });
}

interface PendingSignIn {
  state: string;
  nonce: string;
  verifier: string;
  /** Where to go afterwards. It is only passed back to the login page, which follows it if it is on this site. */
  next?: string;
}

const callbackUrl = ({ settings }: Deps): string => `${settings.publicUrl}/api/auth/hosted/callback`;

/** Starts the authorization code flow, and returns the URL of the provider's sign-in form. */
export async function startAuthorization(
  deps: Deps,
  http: Context,
  { next, signUp }: { next?: string; signUp?: boolean },
): Promise<string> {
  const { client } = await findProvider(deps);
  const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
  await setSignInCookie(
    deps,
    http,
    "potluck_sign_in",
    JSON.stringify({ state, nonce, verifier, next } satisfies PendingSignIn),
  );
  const prompts = client.serverMetadata().prompt_values_supported;
  // `screen_hint` is Auth0's word for it, and other providers ignore it.
  const signUpForm =
    Array.isArray(prompts) && prompts.includes("create") ? ["prompt", "create"] : ["screen_hint", "signup"];
  return oidc.buildAuthorizationUrl(client, {
    redirect_uri: callbackUrl(deps),
    scope: "openid profile email",
    state,
    nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    ...(signUp && Object.fromEntries([signUpForm])),
  }).href;
}

/** The standard gives the name and the email here, not in the ID token. A failure only leaves them for a later sign-in. */
async function readUserInfo(deps: Deps, accessToken: string, subject: string): Promise<Record<string, unknown>> {
  const { client } = await findProvider(deps);
  if (!client.serverMetadata().userinfo_endpoint) return {};
  try {
    const claims = await oidc.fetchUserInfo(client, accessToken, subject);
    return Object.fromEntries(Object.entries(claims).filter(([, value]) => value !== null && value !== ""));
  } catch (error) {
    deps.log.warn({ reason: reasonOf(error) }, "the identity provider's UserInfo could not be read");
    return {};
  }
}

async function redeemCode(deps: Deps, http: Context, pending: PendingSignIn | undefined): Promise<string> {
  if (!pending) throw new Error("this browser did not begin it, or began too long ago");
  // Behind a proxy, the request's own address is not the one that the provider was given.
  const currentUrl = new URL(callbackUrl(deps) + new URL(http.req.url).search);
  const checks = { pkceCodeVerifier: pending.verifier, expectedState: pending.state, expectedNonce: pending.nonce };
  const tokens = await withAcceptedClient(await findProvider(deps), (client) =>
    oidc.authorizationCodeGrant(client, currentUrl, checks),
  );
  if (!tokens.id_token) throw new Error("the provider sent no ID token");
  const claims = await verifyIdToken(deps, tokens.id_token);
  const userInfo = await readUserInfo(deps, tokens.access_token, claims.sub);
  return newSignInToken(deps, { ...claims, ...userInfo, iss: claims.iss });
}

/** Stores a sign-in token in a cookie, and returns the URL of the login page, which exchanges it for a session. */
export async function finishAuthorization(deps: Deps, http: Context): Promise<string> {
  const cookie = await readSignInCookie(deps, http, "potluck_sign_in");
  const pending = cookie ? (JSON.parse(cookie) as PendingSignIn) : undefined;
  const loginPage = (hosted: string): string =>
    `/login?${new URLSearchParams({ hosted, ...(pending?.next && { next: pending.next }) })}`;
  try {
    await setSignInCookie(deps, http, "potluck_id_token", await redeemCode(deps, http, pending));
    deleteSignInCookie(http, "potluck_sign_in");
    return loginPage("returned");
  } catch (error) {
    deps.log.warn({ reason: reasonOf(error) }, "a hosted sign-in failed");
    return loginPage("failed");
  }
}
