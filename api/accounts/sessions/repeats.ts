import { and, gt, inArray, sql } from "drizzle-orm";
import type { Answer, EndpointName, Endpoints } from "../../contract/endpoints.ts";
import { dbNow } from "../../platform/database/clock.ts";
import type { Call, Routes } from "../../platform/http/call.ts";
import { readIdempotencyKey } from "../../platform/http/input.ts";
import { findReceipt, saveReceipt } from "../../platform/idempotency.ts";
import { digest } from "../../platform/ids.ts";
import { deriveSecret } from "../../platform/secret-key.ts";
import { deleteSignInCookie } from "../oidc/code-flow.ts";
import { readOwnUser } from "../own-user.ts";
import { sessions } from "../tables.ts";
import { toApiKey } from "./api-keys.ts";
import { bearerToken, setSessionCookie } from "./authenticate.ts";

type StartsSession = {
  [Name in EndpointName]: Endpoints[Name] extends { idempotent: "session" } ? Name : never;
}[EndpointName];

type SessionCall = Omit<Call<StartsSession>, "body"> & { body: object };
type SessionRoute = (call: SessionCall) => Promise<{ token: string }>;
type AnswerAgain<Result> = (call: SessionCall, session: typeof sessions.$inferSelect, token: string) => Promise<Result>;

const signedIn: AnswerAgain<Answer<"POST /auth/login">> = async ({ deps, http }, { userId }, token) => {
  setSessionCookie(http, deps.settings, token);
  return { user: await readOwnUser(deps, userId), token };
};

const signedInByProvider: typeof signedIn = (call, session, token) => {
  deleteSignInCookie(call.http, "potluck_id_token");
  return signedIn(call, session, token);
};

const answersToRepeats: { [Name in StartsSession]: AnswerAgain<Answer<Name>> } = {
  "POST /auth/register": signedIn,
  "POST /auth/guest": signedIn,
  "POST /auth/login": signedIn,
  "POST /auth/reset-password": signedIn,
  "POST /auth/chat-link": signedIn,
  "POST /auth/device-link": signedIn,
  "POST /auth/email-link": signedIn,
  "POST /auth/hosted/link": signedInByProvider,
  "POST /users/sync": signedInByProvider,
  "POST /users/me/site-sessions": async (_call, _session, token) => ({ token }),
  "POST /users/me/api-keys": async (_call, session, token) => ({ key: toApiKey(session), token }),
};

/**
 * A repeat must bring the first call's secret as well as its key: the same password, link, token or, for a guest,
 * `retrySecret`. The first token is stored only as a hash, so the session gets a second one in its place.
 */
async function startOnce(name: StartsSession, call: SessionCall, start: SessionRoute): Promise<{ token: string }> {
  const { deps, http, caller, body } = call;
  const key = readIdempotencyKey(http);
  const lacksSecret = name === "POST /auth/guest" && !("retrySecret" in body);
  const startsNoSession = name === "POST /users/sync" && caller;
  if (!key || lacksSecret || startsNoSession) return start(call);

  const request = JSON.stringify([name, key, caller?.sessionId, bearerToken(http), body]);
  const proof = deriveSecret(deps.secretKey, `repeat ${request}`);
  const receipt = await findReceipt(deps.db, proof);
  if (receipt) {
    // Every repeat gets the same token, so that one which arrives late does not sign the person out.
    const token = `plk_${deriveSecret(deps.secretKey, `token ${request} ${receipt.effectId}`)}`;
    const isRecent = gt(sessions.createdAt, sql`${dbNow} - interval '10 minutes'`);
    const [session] = await deps.db
      .update(sessions)
      .set({ tokenHash: digest(token) })
      .where(and(inArray(sessions.tokenHash, [receipt.effectId, digest(token)]), isRecent))
      .returning();
    if (session) return answersToRepeats[name](call, session, token);
  }
  const answer = await start(call);
  await saveReceipt(deps.db, { key: proof, requestHash: proof, effectId: digest(answer.token) });
  return answer;
}

/** Makes each call that starts a session safe to repeat, for ten minutes, by someone whose answer was lost. */
export function withRepeatableSessions(routes: Routes): Routes {
  const repeatable = (Object.keys(answersToRepeats) as StartsSession[]).map((name) => [
    name,
    (call: SessionCall) => startOnce(name, call, routes[name] as SessionRoute),
  ]);
  return { ...routes, ...Object.fromEntries(repeatable) };
}
