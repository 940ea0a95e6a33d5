import { z } from "zod";
import {
  email,
  keptIdentities,
  linkRequest,
  password,
  resetToken,
  signedIn,
  takeBack,
  user,
} from "../schemas/accounts.ts";
import type { EndpointTable } from "./endpoint.ts";

const token = z.object({ token: resetToken });
const account = z.object({ name: z.string(), username: z.string(), email: z.string() });

/** The endpoints that add, change and confirm an email address, and sign in with one alone. */
export const addressEndpoints = {
  "PUT /users/me/email": {
    summary: "Add or change the caller's address. Where the host sends mail, it is pendingEmail until it is confirmed",
    idempotent: "receipt",
    repeatAnsweredBy: "GET /users/me",
    body: z.object({ email, password: password.optional().meta({ description: "Required if the account has one." }) }),
    answer: user,
  },
  "DELETE /users/me/email/pending": { summary: "Drop the address that waits to be confirmed", answer: user },
  "POST /users/me/email/resend": { summary: "Mail the confirmation link again", idempotent: "receipt" },
  "POST /auth/confirm-email/check": {
    summary: "The account and address that a confirmation link is for, or null if it has expired",
    session: "none",
    body: token,
    answer: z.object({ account: account.nullable() }),
  },
  "POST /auth/confirm-email": {
    summary: "Confirm an address with a link's token. It signs nobody in or out",
    session: "none",
    body: token,
  },
  "POST /auth/email-link/send": {
    summary: "Mail a sign-in link, where the host sends mail. The answer is the same for any address",
    idempotent: "receipt",
    session: "none",
    body: linkRequest,
  },
  "POST /auth/email-link/check": {
    summary: "Whose account a mailed sign-in link opens, or null if it is spent or expired. Asking does not spend it",
    session: "none",
    body: token,
    answer: z.object({ account: account.nullable(), takeBack }),
  },
  "POST /auth/email-link": {
    summary: "Spend a mailed sign-in link. If the address was never confirmed, every other way into the account ends",
    idempotent: "session",
    session: "none",
    body: token.extend({ keep: keptIdentities }),
    answer: signedIn,
  },
} as const satisfies EndpointTable;
