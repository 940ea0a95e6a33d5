import { and, eq, isNull } from "drizzle-orm";
import { isSupportedCountry, type PhoneNumber, parsePhoneNumberFromString } from "libphonenumber-js";
import { isActiveUser, readPerson, toPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import type { InviteLink, LinkInvitation, NewInviteLink } from "../contract/schemas/friends.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict, invalid, notFound } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { digest, randomCode } from "../platform/ids.ts";
import { type Actor, befriend, changePair } from "./pair.ts";
import { areFriends, eitherBlocked } from "./relations.ts";
import { invitationLinks } from "./tables.ts";

/** Reads a number as people type it. `region` is only a guess at where they are, so other readings are tried too. */
function readPhone(typed: string, region = "US"): PhoneNumber {
  const country = region.toUpperCase();
  const read = (text: string): PhoneNumber | undefined =>
    parsePhoneNumberFromString(text, isSupportedCountry(country) ? country : "US");
  const text = typed.normalize("NFKC").replace(/\p{Cf}/gu, "");

  const asTyped = read(text);
  if (asTyped?.isValid()) return asTyped;
  // The library's number ranges lag behind the real ones, so the right length is enough. A leading 0 means that the
  // number belongs to another country.
  if (asTyped?.isPossible() && !asTyped.nationalNumber.startsWith("0")) return asTyped;
  const international = read(`+${text.replace(/^\(?00/, "")}`);
  if (international?.isValid()) return international;
  throw invalid("phone", "That is not a phone number we can read. Try it with its country code, like +44 7911 123456.");
}

/** The phone number only fills in the sender's own text message. It is neither stored nor looked up. */
export async function createLink({ deps, caller }: Action, { phone, region }: NewInviteLink): Promise<InviteLink> {
  const to = phone === undefined ? undefined : readPhone(phone, region);
  const { name } = await readPerson(deps.db, caller.userId);
  const token = randomCode(22);
  await deps.db.insert(invitationLinks).values({ tokenHash: digest(token), inviterId: caller.userId });

  const url = `${deps.settings.publicUrl}/invite/${token}`;
  const message = encodeURIComponent(`${name} saved you a seat at Potluck, for play-money bets with friends: ${url}`);
  return {
    url,
    sendTo: to?.formatInternational() ?? null,
    // iOS and Android both read "?&body".
    smsUrl: `sms:${to?.number ?? ""}?&body=${message}`,
    whatsAppUrl: `https://wa.me/${to?.number.slice(1) ?? ""}?text=${message}`,
  };
}

/** If either person has blocked the other, the link reads as used, so that the block is not revealed. */
export async function readLink(db: Db, token: string, viewerId = ""): Promise<LinkInvitation> {
  const [link] = await db
    .select({
      inviter: { id: users.id, name: users.name },
      usedBy: invitationLinks.usedBy,
      friends: areFriends(viewerId, users.id),
      blocked: eitherBlocked(viewerId, users.id),
    })
    .from(invitationLinks)
    .innerJoin(users, eq(users.id, invitationLinks.inviterId))
    .where(eq(invitationLinks.tokenHash, digest(token)));
  if (!link) throw notFound("There is no such invitation. Check that the link is complete.");
  const inviter = toPerson(link.inviter);
  if (link.friends) return { inviter, status: "friends" };
  if (link.usedBy || link.blocked) return { inviter, status: "used" };
  return { inviter, status: inviter.id === viewerId ? "yours" : "open" };
}

/** Whether a newcomer could accept this link. */
export async function isUnusedLink(db: Db, token: string): Promise<boolean> {
  const found = await db
    .select({ id: users.id })
    .from(invitationLinks)
    .innerJoin(users, eq(users.id, invitationLinks.inviterId))
    .where(and(eq(invitationLinks.tokenHash, digest(token)), isNull(invitationLinks.usedBy), isActiveUser));
  return found.length > 0;
}

/** Someone who is a friend already does not use the link up. */
export async function acceptLink(action: Actor, token: string): Promise<LinkInvitation> {
  const { userId } = action.caller;
  const { inviter } = await readLink(action.deps.db, token);
  if (inviter.id === userId) throw conflict("own_invitation", "This is your own invitation. Send it to a friend.");
  await changePair(action, inviter.id, async (pair) => {
    if (pair.friends) return;
    const claimed = await pair.tx
      .update(invitationLinks)
      .set({ usedBy: userId })
      .where(and(eq(invitationLinks.tokenHash, digest(token)), isNull(invitationLinks.usedBy)))
      .returning();
    if (claimed.length === 0 || pair.blocked || pair.blocking) {
      throw conflict("invitation_used", "This invitation has already been used. Ask for a new one.");
    }
    await befriend(pair);
  });
  return { inviter, status: "friends" };
}
