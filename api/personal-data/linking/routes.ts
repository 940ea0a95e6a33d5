import { countAttemptByAddress } from "../../accounts/attempts.ts";
import { newSignInLink, signInWithLink } from "../../accounts/linking/chat-sign-in.ts";
import { newLinkCode } from "../../accounts/linking/one-time-secrets.ts";
import { changeProfile } from "../../accounts/people.ts";
import { identityOfSession } from "../../accounts/sessions/sessions.ts";
import type { Routes } from "../../platform/http/call.ts";
import { chatAccountId, listChatAccounts, unlink } from "./chat-accounts.ts";
import { link, previewLink } from "./link.ts";
import { linkProvider } from "./link-provider.ts";

export const linkingRoutes = {
  "PUT /chat/me/time-zone": async ({ deps, caller, body }) => {
    await changeProfile(deps.db, caller.userId, body);
    return undefined;
  },
  "POST /chat/me/web-link": ({ deps, caller }) => newSignInLink(deps, caller.userId),
  "POST /auth/chat-link": async ({ deps, http, body }) => {
    await countAttemptByAddress(deps, http, "anySignIn");
    return signInWithLink(deps, http, body.token);
  },
  "POST /auth/hosted/link": async ({ deps, http, body }) => {
    await countAttemptByAddress(deps, http, "anySignIn");
    return linkProvider(deps, http, body.password);
  },
  "POST /users/me/link-code": ({ deps, caller }) => newLinkCode(deps, caller.userId),
  "POST /chat/me/link/preview": (call) => previewLink(call, call.body.code),
  "POST /chat/me/link": (call) => link(call, call.body.code),
  "POST /chat/me/unlink": async ({ deps, caller }) =>
    unlink(deps.db, caller.userId, chatAccountId(await identityOfSession(deps.db, caller))),
  "GET /users/me/chat-accounts": async ({ deps, caller }) => ({
    accounts: await listChatAccounts(deps.db, caller.userId),
  }),
  "DELETE /users/me/chat-accounts/{id}": ({ deps, caller, params }) => unlink(deps.db, caller.userId, params.id),
} satisfies Partial<Routes>;
