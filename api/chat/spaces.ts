import { and, eq, lte, not, type SQL, sql } from "drizzle-orm";
import { deleteIdentity } from "../accounts/personal-data.ts";
import type { Answer } from "../contract/endpoints.ts";
import { limits } from "../contract/limits.ts";
import type { Space } from "../contract/schemas/chat.ts";
import type { ChatPlatform } from "../contract/vocabulary.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { SWEEP_EVERY_MS } from "../platform/database/sweep.ts";
import type { DueJob } from "../platform/due-work.ts";
import { inSpace } from "./channels.ts";
import {
  chatBets,
  chatCards,
  chatChannels,
  chatDrafts,
  chatInstallations,
  chatMembers,
  chatPosts,
  chatRemovals,
} from "./tables.ts";

/* A server or workspace that removes the bot, and then adds it again or is erased. */

const spaceTables = [chatRemovals, chatCards, chatBets, chatChannels, chatPosts, chatDrafts, chatInstallations];

const expiresAt = sql`${dbNow} + ${sql.raw(`interval '${limits.chatRemovalDays * 24} hours'`)}`;

/** Whether the space of a row has the bot. `row` is its table's name or alias in the query. */
export const hasBot = (row: string): SQL =>
  sql.raw(`not exists (select from chat_removals r
    where r.platform = ${row}.platform and r.space_id = ${row}.space_id and not r.is_back)`);

/**
 * Slack tells a bot that a private channel does not exist until it has been invited there again. So after a removal,
 * a channel that seems gone is tried again at this time, and keeps its cards and its group.
 */
export const retryAfterRemoval = { leasedUntil: sql`${dbNow} + interval '5 minutes'` };

export const wasRemovedLately = (row: string): SQL =>
  sql.raw(`exists (select from chat_removals r where r.platform = ${row}.platform and r.space_id = ${row}.space_id)`);

export async function listSpaces(db: Db, platform: ChatPlatform): Promise<Answer<"GET /chat/spaces">> {
  const idsIn = async (table: (typeof spaceTables)[number] | typeof chatMembers, only?: SQL): Promise<string[]> => {
    const rows = await db
      .selectDistinct({ id: table.spaceId })
      .from(table)
      .where(and(eq(table.platform, platform), only));
    return rows.map(({ id }) => id);
  };
  const found = await Promise.all([...spaceTables, chatMembers].map((table) => idsIn(table)));
  return { spaceIds: [...new Set(found.flat())], removedIds: await idsIn(chatRemovals, not(chatRemovals.isBack)) };
}

/** Erases the token, and sets the day on which the rest goes. Hearing of one removal twice does not move that day. */
export function removeSpace(db: Db, space: Space): Promise<void> {
  return db.transaction(async (tx) => {
    await tx
      .insert(chatRemovals)
      .values({ ...space, expiresAt })
      .onConflictDoUpdate({
        target: [chatRemovals.platform, chatRemovals.spaceId],
        set: { isBack: false, expiresAt },
        setWhere: eq(chatRemovals.isBack, true),
      });
    await tx.delete(chatInstallations).where(inSpace(chatInstallations, space));
  });
}

/** Does nothing to a space that is not removed. */
export function restoreSpace(db: Db, space: Space): Promise<void> {
  return db.transaction(async (tx) => {
    const restored = await tx
      .update(chatRemovals)
      .set({ isBack: true, expiresAt })
      .where(and(inSpace(chatRemovals, space), not(chatRemovals.isBack)))
      .returning();
    if (restored.length === 0) return;
    // An edit that was refused before the bot heard of its removal has been counted as shown.
    await tx
      .update(chatCards)
      .set({ shownVersion: 0, isBehind: true })
      .where(and(inSpace(chatCards, space), not(chatCards.isSettled)));
  });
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

export const eraseRemovedSpaces: DueJob = {
  name: "erase removed chat spaces",
  everyMs: SWEEP_EVERY_MS,
  async run({ db }, stopping) {
    const isDue = lte(chatRemovals.expiresAt, dbNow);
    // Replicas go in one order and wait for each other, or two could each leave a shared identity to the other.
    const due = await db.select().from(chatRemovals).where(isDue).orderBy(chatRemovals.platform, chatRemovals.spaceId);
    for (const space of due) {
      if (stopping?.aborted) return;
      await db.transaction(async (tx) => {
        // A space that has added the bot since the list was read is no longer due.
        const [expired] = await tx
          .delete(chatRemovals)
          .where(and(inSpace(chatRemovals, space), isDue))
          .returning();
        if (expired && !expired.isBack) await eraseSpace(tx, space);
      });
    }
  },
};
