import type { Routes } from "../platform/http/call.ts";
import { requestLinkMail } from "./addresses/link-requests.ts";
import { addressRoutes } from "./addresses/routes.ts";
import { countAttemptByAddress } from "./attempts.ts";
import { oidcRoutes } from "./oidc/routes.ts";
import { readOwnUser } from "./own-user.ts";
import { addCredentials, checkCredentials } from "./passwords/credentials.ts";
import { changePassword } from "./passwords/reset-and-change.ts";
import { changeProfile } from "./people.ts";
import { logOut, signIn } from "./sessions/sign-in.ts";

export const accountRoutes = {
  ...oidcRoutes,
  ...addressRoutes,
  "POST /auth/login": async ({ deps, http, body }) => {
    await countAttemptByAddress(deps, http, "anySignIn");
    return signIn(deps, http, (await checkCredentials(deps, http, body)).id);
  },
  "GET /auth/check": async ({ deps, caller }) => ({
    authenticated: true,
    user: await readOwnUser(deps, caller.userId),
  }),
  "GET /auth/session": async ({ deps, caller }) => ({ user: caller && (await readOwnUser(deps, caller.userId)) }),
  "POST /auth/logout": ({ deps, caller, http }) => logOut(deps, http, caller),
  "POST /auth/logout-everywhere": ({ deps, caller, http }) => logOut(deps, http, caller, { everywhere: true }),
  "POST /auth/forgot-password": ({ deps, http, body }) => requestLinkMail(deps, http, "password_reset", body),
  "PUT /users/me/password": async ({ deps, http, caller, body }) => {
    await countAttemptByAddress(deps, http, "anySignIn");
    await changePassword(deps, caller, body);
    return undefined;
  },
  "POST /users/login": async ({ deps, caller }) => {
    deps.log.info({ userId: caller.userId }, "signed in");
    return undefined;
  },
  "GET /users/me": ({ deps, caller }) => readOwnUser(deps, caller.userId),
  "PUT /users/me/profile": async ({ deps, caller, body }) => {
    await changeProfile(deps.db, caller.userId, body);
    return readOwnUser(deps, caller.userId);
  },
  "POST /users/me/credentials": async ({ deps, http, caller, body }) => {
    await countAttemptByAddress(deps, http, "anySignIn");
    await addCredentials(deps, caller.userId, body);
    return readOwnUser(deps, caller.userId);
  },
} satisfies Partial<Routes>;
