import { countAttemptByAddress } from "../../accounts/attempts.ts";
import { newSignInLink, signInWithLink } from "../../accounts/linking/chat-sign-in.ts";
import { newLinkCode } from "../../accounts/linking/one-time-secrets.ts";
import { createDeviceLink, ownerOfSignInLink, spendSignInLink } from "../../accounts/linking/sign-in-links.ts";
import { changeProfile } from "../../accounts/people.ts";
import { identityOfSession } from "../../accounts/sessions/sessions.ts";
import { inSnapshot } from "../../platform/database/database.ts";
import type { Routes } from "../../platform/http/call.ts";
import { chatAccountId, listChatAccounts, unlink } from "./chat-accounts.ts";
import { confirmMerge, declineMerge, listMerges, switchAccount } from "./guests.ts";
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
  "POST /users/me/device-link": ({ deps, caller }) => createDeviceLink(deps, caller),
  "POST /auth/device-link/check": async ({ deps, body }) => {
    const owner = await ownerOfSignInLink(deps.db, body.token);
    return { account: owner ? { name: owner.name, username: owner.username } : null };
  },
  "POST /auth/device-link": async ({ deps, http, body }) => {
    await countAttemptByAddress(deps, http, "anySignIn");
    return spendSignInLink(deps, http, body.token);
  },
  "GET /users/me/merges": async ({ deps, caller }) => ({
    merges: await inSnapshot(deps.db, (db) => listMerges({ ...deps, db }, caller)),
  }),
  "POST /users/me/merges/{guestId}/confirm": (call) => confirmMerge(call, call.params.guestId),
  "POST /users/me/merges/{guestId}/decline": (call) =>
    declineMerge(call, call.params.guestId, call.body.returnToGuest ?? false),
  "POST /users/me/switch": (call) => switchAccount(call, call.body.userId),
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
