import { eq } from "drizzle-orm";
import { type Identity, identitiesOf, isChatPlatform } from "../../accounts/identities.ts";
import { cancelMergesAndLinks } from "../../accounts/linking/guest-merges.ts";
import { readPerson } from "../../accounts/people.ts";
import { deleteIdentity } from "../../accounts/personal-data.ts";
import { endAllSessions } from "../../accounts/sessions/sessions.ts";
import { emailLinks, passwordResets, type UserRow } from "../../accounts/tables.ts";
import { deleteChatMember, nameInChat } from "../../chat/personal-data.ts";
import type { TakeBack } from "../../contract/schemas/accounts.ts";
import { removeHost } from "../../host/role.ts";
import type { Db } from "../../platform/database/database.ts";
import { endWebhooksOf } from "../../webhooks/personal-data.ts";
import { chatAccountId } from "../linking/chat-accounts.ts";

/*
 * Anyone can type an address. So when its owner first proves it by a reset or sign-in link, the account may have been
 * someone else's until then, and everything that lets that person in, or tells them what happens, must end.
 */

async function describe(db: Db, identity: Identity & { createdAt: Date }): Promise<TakeBack["identities"][number]> {
  const { provider, createdAt } = identity;
  const shown = isChatPlatform(provider)
    ? { platform: provider, name: await nameInChat(db, identity) }
    : { platform: null, name: provider };
  return { id: chatAccountId(identity), ...shown, linkedAt: createdAt.toISOString() };
}

/** What the page asks before the link is spent. Null if there is nothing to take back. */
export async function previewTakeBack(db: Db, person: UserRow | undefined): Promise<TakeBack | null> {
  if (!person || person.emailStatus === "confirmed") return null;
  const identities = await Promise.all((await identitiesOf(db, person.id)).map((each) => describe(db, each)));
  return { hasPassword: person.passwordHash !== null, identities };
}

/**
 * Call it with the user locked, once the owner's new password or confirmed address is stored. `keep` lists the
 * identities that they ticked. A program from before addresses were confirmed sends no list, and ends none on an account
 * of that time.
 */
export async function takeBack(tx: Db, { id, emailStatus }: UserRow, keep: string[] | undefined): Promise<void> {
  await cancelMergesAndLinks(tx, id);
  // Push subscriptions end with their sessions.
  await endAllSessions(tx, id);
  await endWebhooksOf(tx, id);
  // A host who mistyped their address must not hand the site to its owner. A link from the command line confirms none.
  const cameByMail = (await readPerson(tx, id)).emailStatus === "confirmed";
  if (cameByMail && emailStatus === "unconfirmed") await removeHost(tx, id, "role_lapsed");
  for (const table of [emailLinks, passwordResets]) await tx.delete(table).where(eq(table.userId, id));
  for (const identity of await identitiesOf(tx, id)) {
    if (keep ? keep.includes(chatAccountId(identity)) : emailStatus === "legacy") continue;
    await deleteChatMember(tx, identity);
    await deleteIdentity(tx, identity);
  }
}
