import { z } from "zod";
import { signedIn, timeZone } from "../schemas/accounts.ts";
import { chatAccount } from "../schemas/chat.ts";
import { requiredLine, time } from "../schemas/fields.ts";
import type { EndpointTable } from "./endpoint.ts";

const fromChat = { admits: ["chat"] } as const;
const code = z.object({ code: requiredLine("Code", 40) });
const token = z.object({ token: requiredLine("Token", 200) });
const names = z.object({
  chatName: z.string(),
  webName: z.string(),
  webUsername: z.string(),
  webHasNoWayBack: z.boolean().meta({ description: "True for a guest from the web, whom chat cannot sign in again." }),
});

/** The endpoints that link a user's chat accounts to their web account. */
export const linkingEndpoints = {
  "PUT /chat/me/time-zone": { ...fromChat, summary: "Remember the caller's time zone", body: z.object({ timeZone }) },
  "POST /chat/me/web-link": {
    ...fromChat,
    summary: "A single-use, ten-minute sign-in link, for an account with no password or provider",
    answer: z.object({ url: z.string(), expiresAt: time }),
  },
  "POST /auth/chat-link": {
    summary: "Spend a sign-in link from chat",
    idempotent: "session",
    session: "none",
    body: token,
    answer: signedIn,
  },
  "POST /users/me/link-code": {
    summary: "A ten-minute code for joining a chat account to the caller's",
    answer: z.object({ code: z.string(), expiresAt: time }),
  },
  "POST /chat/me/link/preview": {
    ...fromChat,
    summary: "Name the two accounts that a code would join",
    body: code,
    answer: names,
  },
  "POST /chat/me/link": {
    ...fromChat,
    summary: "Join the caller's account to the one that made the code",
    idempotent: true,
    body: code,
    answer: names,
  },
  "POST /chat/me/unlink": {
    ...fromChat,
    summary: "Detach this chat identity, unless it is the account's last way in",
    idempotent: "receipt",
  },
  "GET /users/me/chat-accounts": {
    summary: "The caller's chat accounts",
    answer: z.object({ accounts: z.array(chatAccount) }),
  },
  "DELETE /users/me/chat-accounts/{id}": {
    summary: "Detach a chat account, unless it is the account's last way in",
    idempotent: "receipt",
  },
} as const satisfies EndpointTable;
