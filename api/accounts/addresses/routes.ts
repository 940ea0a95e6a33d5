import type { Routes } from "../../platform/http/call.ts";
import { countAttemptByAddress } from "../attempts.ts";
import { readOwnUser } from "../own-user.ts";
import { changeEmail, confirmEmail, noMailServer, resendConfirmation, setPendingEmail } from "./confirm-and-change.ts";
import { requestLinkMail } from "./link-requests.ts";
import { accountOfLink, readEmailLink } from "./links.ts";

export const addressRoutes = {
  "PUT /users/me/email": async (call) => {
    await countAttemptByAddress(call.deps, call.http, "anyResetMail");
    await changeEmail(call, call.body);
    return readOwnUser(call.deps, call.caller.userId);
  },
  "DELETE /users/me/email/pending": async ({ deps, caller }) => {
    await setPendingEmail(deps.db, caller.userId, null);
    return readOwnUser(deps, caller.userId);
  },
  "POST /users/me/email/resend": async ({ deps, http, caller }) => {
    await countAttemptByAddress(deps, http, "anyResetMail");
    await resendConfirmation(deps, caller.userId);
    return undefined;
  },
  "POST /auth/confirm-email/check": async ({ deps, body }) => ({
    account: accountOfLink(await readEmailLink(deps.db, "confirm", body.token)),
  }),
  "POST /auth/confirm-email": async ({ deps, body }) => {
    await confirmEmail(deps.db, body.token);
    return undefined;
  },
  "POST /auth/email-link/send": ({ deps, http, body }) => {
    if (!deps.settings.smtpUrl) throw noMailServer();
    return requestLinkMail(deps, http, "sign_in_link", body);
  },
} satisfies Partial<Routes>;
