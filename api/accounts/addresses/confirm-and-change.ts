import { eq } from "drizzle-orm";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { conflict, Refusal } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { cancelDeliveries, newDeliveryId } from "../../platform/outbox/outbox.ts";
import { deliveries } from "../../platform/outbox/tables.ts";
import { countAttempt, mailboxOf } from "../attempts.ts";
import { hasProvider } from "../identities.ts";
import { cancelMergesOfGuest, pendingMergeOf } from "../linking/guest-merges.ts";
import { linkExpired } from "../linking/sign-in-links.ts";
import { requireOwnPassword } from "../passwords/own-password.ts";
import { lockPerson, mailAddressOf, readPerson, refuseIfTaken } from "../people.ts";
import { requireLiveSession } from "../sessions/sessions.ts";
import { passwordResets, type UserRow, users } from "../tables.ts";
import { readEmailLink } from "./links.ts";

export const noMailServer = (): Refusal =>
  conflict("no_mail_server", "This Potluck does not send mail, so an account needs a password.");

async function queueMail(tx: Db, userId: string, target: string, kind: string, newEmail?: string): Promise<void> {
  const details = { newEmail };
  await tx
    .insert(deliveries)
    .values({ id: newDeliveryId, channel: "mail", userId, target, kind, details, dueAt: dbNow });
}

/** Queues the confirmation mail, in place of any that still waits. */
async function askToConfirm(deps: Deps, userId: string, email: string): Promise<void> {
  await countAttempt(deps, "confirmationMail", mailboxOf(email));
  await cancelDeliveries(deps.db, userId, ["confirm_email"]);
  await queueMail(deps.db, userId, email, "confirm_email");
}

/** For an address that comes with a password. Its mailbox's limit holds back the mail, but must not stop the sign-up. */
export const askToConfirmIfAllowed = (deps: Deps, userId: string, email: string): Promise<void> =>
  askToConfirm(deps, userId, email).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });

/** Makes this the address of a locked user. The one that it replaces is told, and its links stop working. */
export async function setEmail(
  tx: Db,
  person: UserRow,
  email: string,
  emailStatus: UserRow["emailStatus"],
): Promise<void> {
  const pendingEmail = email === person.email ? person.pendingEmail : null;
  await tx.update(users).set({ email, emailStatus, pendingEmail }).where(eq(users.id, person.id)).catch(refuseIfTaken);
  await cancelMergesOfGuest(tx, person.id);
  await hint(tx, [person.id]);
  if (email === person.email) return;
  await tx.delete(passwordResets).where(eq(passwordResets.userId, person.id));
  const old = mailAddressOf(person);
  if (old) await queueMail(tx, person.id, old, "email_changed", email);
}

export async function setPendingEmail(db: Db, userId: string, pendingEmail: string | null): Promise<void> {
  await db.update(users).set({ pendingEmail }).where(eq(users.id, userId));
  await hint(db, [userId]);
}

/** An address of their own would make a guest a separate account, and so undo the merge that they asked for. */
async function refuseWaitingGuest(db: Db, userId: string): Promise<void> {
  if ((await pendingMergeOf(db, userId)) !== "as_guest") return;
  throw conflict(
    "merge_waiting",
    "This guest will join your other account, which gets its news. Use the address there.",
  );
}

/**
 * The new address waits beside the old one until it is confirmed, so a typo locks nobody out, and the answer does not
 * tell whether it has an account. With no mail server no confirmation would arrive, so the change is made at once.
 */
export async function changeEmail({ deps, caller }: Action, form: { email: string; password?: string }): Promise<void> {
  const { email } = form;
  await requireOwnPassword(deps, await readPerson(deps.db, caller.userId), "changeEmail", form.password);
  await deps.db.transaction(async (tx) => {
    const inside = { ...deps, db: tx };
    const person = await lockPerson(tx, caller.userId);
    await requireLiveSession(tx, caller);
    await refuseWaitingGuest(tx, person.id);
    if (email === person.email) throw conflict("same_email", "That is already your address.", "email");
    await countAttempt(inside, "newAddress", person.id);
    await askToConfirm(inside, person.id, email);
    if (deps.settings.smtpUrl) {
      await setPendingEmail(tx, person.id, email);
      const old = mailAddressOf(person);
      if (old) await queueMail(tx, person.id, old, "email_changing", email);
    } else if (person.passwordHash || (await hasProvider(tx, person.id))) {
      await setEmail(tx, person, email, "unconfirmed");
    } else throw noMailServer();
  });
}

export async function resendConfirmation(deps: Deps, userId: string): Promise<void> {
  const { email, emailStatus, pendingEmail } = await readPerson(deps.db, userId);
  const unconfirmed = pendingEmail ?? (emailStatus === "confirmed" ? null : email);
  if (!unconfirmed) throw conflict("nothing_to_confirm", "You have no address that waits to be confirmed.");
  await askToConfirm(deps, userId, unconfirmed);
}

/** The link is not spent, since a second press can do no more than the first. */
export async function confirmEmail(db: Db, token: string): Promise<void> {
  const found = await readEmailLink(db, "confirm", token);
  if (!found) throw linkExpired();
  await db.transaction(async (tx) => {
    await lockPerson(tx, found.owner.id);
    const link = await readEmailLink(tx, "confirm", token);
    if (!link) throw linkExpired();
    await refuseWaitingGuest(tx, link.owner.id);
    await setEmail(tx, link.owner, link.email, "confirmed");
  });
}
