import { and, eq } from "drizzle-orm";
import { deleteIdentity } from "../accounts/personal-data.ts";
import type { Space } from "../contract/schemas/chat.ts";
import type { ChatPlatform } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import { inSpace } from "./channels.ts";
import { chatBets, chatCards, chatChannels, chatDrafts, chatInstallations, chatMembers, chatPosts } from "./tables.ts";

const spaceTables = [chatCards, chatBets, chatChannels, chatPosts, chatDrafts, chatInstallations];

export async function listSpaces(db: Db, platform: ChatPlatform): Promise<string[]> {
  const found = await Promise.all(
    [...spaceTables, chatMembers].map((table) =>
      db.selectDistinct({ id: table.spaceId }).from(table).where(eq(table.platform, platform)),
    ),
  );
  return [...new Set(found.flat().map(({ id }) => id))];
}

/** Erases what is stored for a server or workspace. Bets and money stay, as does an identity seen in another server. */
export function eraseSpace(db: Db, space: Space): Promise<void> {
  return db.transaction(async (tx) => {
    for (const table of spaceTables) await tx.delete(table).where(inSpace(table, space));
    for (const { platform, subject } of await tx.delete(chatMembers).where(inSpace(chatMembers, space)).returning()) {
      const elsewhere = await tx.$count(
        chatMembers,
        and(eq(chatMembers.platform, platform), eq(chatMembers.subject, subject)),
      );
      if (elsewhere === 0) await deleteIdentity(tx, { provider: platform, subject });
    }
  });
}
