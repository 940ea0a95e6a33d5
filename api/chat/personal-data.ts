import { and, eq, type SQL } from "drizzle-orm";
import type { Identity } from "../accounts/identities.ts";
import type { OwnData } from "../contract/schemas/personal-data.ts";
import type { ChatPlatform } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import { chatMembers } from "./tables.ts";

const hasIdentity = ({ provider, subject }: Identity): SQL | undefined =>
  and(eq(chatMembers.platform, provider as ChatPlatform), eq(chatMembers.subject, subject));

/** A Discord user may have a different name on each server. This always returns the same one of them. */
export async function nameInChat(db: Db, identity: Identity): Promise<string> {
  const [member] = await db
    .select()
    .from(chatMembers)
    .where(hasIdentity(identity))
    .orderBy(chatMembers.spaceId)
    .limit(1);
  return member?.name ?? "Player";
}

export async function deleteChatMember(tx: Db, identity: Identity): Promise<void> {
  await tx.delete(chatMembers).where(hasIdentity(identity));
}

export function membershipsOf(db: Db, identity: Identity): Promise<OwnData["chatMemberships"]> {
  const { platform, spaceId, name, timeZone } = chatMembers;
  return db
    .select({ platform, spaceId, name, timeZone })
    .from(chatMembers)
    .where(hasIdentity(identity))
    .orderBy(spaceId);
}
