import type { Context } from "hono";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Routes } from "../../platform/http/call.ts";
import { finishAuthorization, readSignInCookie, startAuthorization } from "./code-flow.ts";
import { signInQuestions, syncUser } from "./sync.ts";
import { authenticationFailed, readProviderUser } from "./tokens.ts";

/** The provider redirects only to the public URL, where a cookie set on another origin would be missing. */
function requirePublicOrigin({ settings }: Deps, http: Context): void {
  if ((http.req.header("origin") ?? settings.publicUrl) === settings.publicUrl) return;
  throw new Refusal(403, "wrong_origin", `Single sign-on works at ${settings.publicUrl}. Open Potluck there.`);
}

export const oidcRoutes = {
  "POST /auth/hosted/start": async ({ deps, http, body }) => {
    requirePublicOrigin(deps, http);
    return { url: await startAuthorization(deps, http, body) };
  },
  "GET /auth/hosted/callback": async ({ deps, http }) => http.redirect(await finishAuthorization(deps, http), 303),
  "POST /auth/hosted/token": async ({ deps, http }) => {
    requirePublicOrigin(deps, http);
    const idToken = await readSignInCookie(deps, http, "potluck_id_token");
    if (!idToken) {
      deps.log.warn({ reason: "the cookie from the callback is missing, or has expired" }, "a hosted sign-in failed");
      throw authenticationFailed();
    }
    return { idToken, ...(await signInQuestions(deps.db, await readProviderUser(deps, idToken))) };
  },
  "POST /users/sync": syncUser,
} satisfies Partial<Routes>;
