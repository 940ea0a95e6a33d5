import { and, eq, ne } from "drizzle-orm";
import type { Deps } from "../platform/deps.ts";
import type { Delivery } from "../platform/outbox/tables.ts";
import { newEmailLink, nextQuery } from "./addresses/links.ts";
import { hasProvider } from "./identities.ts";
import { newResetLink, RESET_MINUTES } from "./passwords/reset-and-change.ts";
import { readPerson } from "./people.ts";
import { users } from "./tables.ts";

/*
 * Each try makes a link of its own, so no token is stored while a mail waits, and a late one still lasts its full time.
 * A mail with a link holds no name, since anyone can have it sent to a stranger.
 */

type AccountMail = (deps: Deps, delivery: Delivery) => Promise<void>;

const IGNORE = "If it wasn't you, ignore this mail. Nothing has changed.";

const mail = ({ sendMail }: Deps, to: string, subject: string, ...paragraphs: string[]): Promise<void> =>
  sendMail({ to, subject, text: paragraphs.join("\n\n") });

const loginUrl = ({ settings }: Deps, next?: unknown): string => `${settings.publicUrl}/login${nextQuery(next)}`;

const passwordReset: AccountMail = async (deps, { userId, target, details }) => {
  const person = await readPerson(deps.db, userId);
  if (person.email !== target) return;
  // A mailbox must not become a way around the provider's own checks, such as a second factor.
  const advice =
    !person.passwordHash && (await hasProvider(deps.db, userId))
      ? `Your account has no password. Log in with single sign-on:\n\n${loginUrl(deps, details?.next)}`
      : `Choose a new one here. The link works once, within ${RESET_MINUTES} minutes.\n\n${await newResetLink(deps, userId, target, details?.next)}`;
  const subject = "Reset your Potluck password";
  await mail(deps, target, subject, `Someone asked to reset your Potluck password. ${advice}`, IGNORE);
};

const signInLink: AccountMail = async (deps, { userId, target, details }) => {
  const person = await readPerson(deps.db, userId);
  if ((person.email ?? person.pendingEmail) !== target) return;
  const advice = (await hasProvider(deps.db, userId))
    ? `Your account uses single sign-on, so it gets no link. Log in here:\n\n${loginUrl(deps, details?.next)}`
    : `This one works once, within an hour.\n\n${await newEmailLink(deps, { userId, purpose: "sign_in", email: target }, details?.next)}`;
  await mail(deps, target, "Log in to Potluck", `Someone asked for a link to log in to Potluck. ${advice}`, IGNORE);
};

const confirmation: AccountMail = async (deps, { userId, target }) => {
  const { email, emailStatus, pendingEmail } = await readPerson(deps.db, userId);
  if (target !== pendingEmail && (target !== email || emailStatus === "confirmed")) return;
  if ((await deps.db.$count(users, and(eq(users.email, target), ne(users.id, userId)))) > 0) {
    const text =
      "Someone entered this address on Potluck, but it already has an account. If you were playing as a guest, log in from that same browser, and your bets can come along.";
    return mail(deps, target, "You already have a Potluck account", text, loginUrl(deps), IGNORE);
  }
  await mail(
    deps,
    target,
    "Confirm your address for Potluck",
    "Someone entered this address on Potluck. If it was you, confirm it within a week:",
    await newEmailLink(deps, { userId, purpose: "confirm", email: target }),
    "If it wasn't you, don't confirm it, and Potluck will send you no news.",
  );
};

const changeAsked: AccountMail = (deps, { target, details }) =>
  mail(
    deps,
    target,
    "Your Potluck address is about to change",
    `Someone asked to move your Potluck account to ${details?.newEmail}. It moves once that address is confirmed.`,
    "If it wasn't you, log in now and choose Sign Out Everywhere, or reset your password. Either stops the change.",
    `${deps.settings.publicUrl}/account`,
  );

const changeMade: AccountMail = (deps, { target, details }) =>
  mail(
    deps,
    target,
    "Your Potluck address has changed",
    `Your Potluck account now uses ${details?.newEmail}, and this address no longer logs in.`,
    "If it wasn't you, ask the person who runs the site to let you back in.",
    `${deps.settings.publicUrl}/help`,
  );

/** The mails about an account itself, by their `kind` in the outbox. Their `target` is the address. */
export const accountMails: Record<string, AccountMail> = {
  password_reset: passwordReset,
  sign_in_link: signInLink,
  confirm_email: confirmation,
  email_changing: changeAsked,
  email_changed: changeMade,
};
