import { z } from "zod";
import {
  email,
  keptIdentities,
  linkRequest,
  loggedOut,
  name,
  newPassword,
  password,
  profileChanges,
  resetToken,
  signedIn,
  signInQuestions,
  syncDetails,
  takeBack,
  user,
} from "../schemas/accounts.ts";
import { anySession, type EndpointTable } from "./endpoint.ts";

const retrySecret = z
  .string("retrySecret must be text")
  .regex(/^[\w-]{32,128}$/, "retrySecret must be 32 to 128 random letters and digits")
  .optional()
  .meta({
    description: "Stands in for a password, so that a repeat of this call gets the same guest. Never store it.",
  });

const invitation = z.string("invitation must be text").max(200, "invitation can be at most 200 characters").meta({
  description:
    "Where the site is by invitation: the code that ends a group's, a friend's or the host's link, or a bet's share code.",
});

export const accountEndpoints = {
  "POST /auth/register": {
    summary: "Make an account with an email and a password",
    idempotent: "session",
    session: "none",
    body: z.object({ name, email, password: newPassword, invitation: invitation.nullish() }),
    answer: signedIn,
    status: 201,
  },
  "POST /auth/guest": {
    summary: "Make an account from a name alone",
    idempotent: "session",
    session: "none",
    body: z.object({ name, retrySecret, invitation: invitation.nullish() }),
    answer: signedIn,
    status: 201,
  },
  "POST /auth/invitation/check": {
    summary: "Whether a code lets a newcomer into a site that is by invitation. Asking does not spend it",
    session: "none",
    body: z.object({ invitation }),
    answer: z.object({ isUsable: z.boolean() }),
  },
  "POST /auth/login": {
    summary: "Sign in",
    idempotent: "session",
    session: "none",
    body: z.object({ email, password }),
    answer: signedIn,
  },
  "GET /auth/check": {
    summary: "Check a session",
    admits: anySession,
    answer: z.object({ authenticated: z.literal(true), user }),
  },
  "GET /auth/session": {
    summary: "Who is signed in, if anyone",
    session: "optional",
    admits: anySession,
    answer: z.object({ user: z.union([user, z.null()]) }),
  },
  "POST /auth/logout": {
    summary: "End this session",
    session: "optional",
    admits: ["web", "embed", "chat"],
    answer: loggedOut,
  },
  "POST /auth/logout-everywhere": {
    summary: "End all of the caller's sessions, of every kind",
    idempotent: "receipt",
    repeatAnsweredBy: "POST /auth/logout",
    answer: loggedOut,
  },
  "POST /auth/forgot-password": {
    summary: "Mail a link for choosing a new password. The answer is the same for any address",
    idempotent: "receipt",
    session: "none",
    body: linkRequest,
  },
  "POST /auth/reset-password/check": {
    summary: "Whether a reset link's token can still be used. Asking does not spend it",
    session: "none",
    body: z.object({ token: resetToken }),
    answer: z.object({ isUsable: z.boolean(), takeBack }),
  },
  "POST /auth/reset-password": {
    summary: "Choose a new password with a link's token, end every session and sign in",
    idempotent: "session",
    session: "none",
    body: z.object({ token: resetToken, password: newPassword, keep: keptIdentities }),
    answer: signedIn,
  },
  "PUT /users/me/password": {
    summary: "Change the caller's password, and end their other sessions",
    idempotent: "receipt",
    body: z.object({ currentPassword: password, password: newPassword }),
  },
  "POST /auth/hosted/start": {
    summary: "Begin hosted sign-in in this browser, which then goes to the address in the answer",
    session: "none",
    body: z.object({
      next: z.string("next must be text").max(1500, "next can be at most 1,500 characters").optional(),
      signUp: z.boolean("signUp must be true or false").optional(),
    }),
    answer: z.object({ url: z.string() }),
  },
  "GET /auth/hosted/callback": {
    summary: "Where the identity provider sends the browser back. It redirects to /login",
    session: "none",
  },
  "POST /auth/hosted/token": {
    summary:
      "A token for /users/sync that names whoever has just come back from the provider, and what to ask them first",
    session: "none",
    answer: signInQuestions.extend({ idToken: z.string() }),
  },
  "POST /auth/hosted/link": {
    summary: "As /users/sync, but join the provider's user to the account that has their email, given its password",
    idempotent: "session",
    session: "none",
    body: z.object({ password }),
    answer: signedIn,
  },
  "POST /users/sync": {
    summary: "Exchange the provider's ID token, sent as the bearer, for a session. A web session gets itself back",
    idempotent: "session",
    session: "optional",
    body: syncDetails,
    answer: signedIn,
  },
  "POST /users/login": { summary: "Note a sign-in in the server's log" },
  "GET /users/me": { summary: "The caller's account", admits: anySession, answer: user },
  "PUT /users/me/profile": { summary: "Change the caller's profile", body: profileChanges, answer: user },
  "POST /users/me/credentials": {
    summary: "Give an account that has no password an email and a password",
    idempotent: "receipt",
    repeatAnsweredBy: "GET /users/me",
    body: z.object({ email, password: newPassword }),
    answer: user,
  },
} as const satisfies EndpointTable;
