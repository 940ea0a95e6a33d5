import { eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { NotificationKind } from "../contract/vocabulary.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { DueJob } from "../platform/due-work.ts";
import { readNotifications, type WordedNotification } from "./inbox.ts";
import { notifications } from "./tables.ts";

/** These reach someone under the bet's card even when they have not asked for direct messages. */
export const mentionedKinds: readonly NotificationKind[] = [
  "needs_ruling",
  "vote_needed",
  "challenged",
  "challenge_accepted",
  "named_judge",
];

export type ChatNotification = WordedNotification & { direct: boolean };

/**
 * Leases due notifications `n` that meet the condition `reachable`. Unless delivered, they are due again at `until`.
 */
export async function leaseForChat(db: Db, reachable: SQL, limit: number, until: SQL): Promise<ChatNotification[]> {
  const due = sql`array(select n.id from notifications n where n.chat_due_at <= ${dbNow} and ${reachable}
    order by n.chat_due_at limit ${limit} for update of n skip locked)`;
  const taken = await db
    .update(notifications)
    .set({ chatDueAt: until })
    .where(sql`${notifications.id} = any(${due})`)
    .returning();
  if (taken.length === 0) return [];
  const worded = await readNotifications(
    db,
    inArray(
      notifications.id,
      taken.map(({ id }) => id),
    ),
    { page: 1, limit },
  );
  // One that the inbox hides would otherwise be leased again and again for a day.
  for (const { id } of taken) if (!worded.some((each) => each.id === id)) await markDeliveredInChat(db, id);
  return worded.reverse().map((each) => {
    const row = taken.find(({ id }) => id === each.id);
    return { ...each, direct: row?.chatDirect ?? false };
  });
}

/**
 * Stops offering notifications `n` that fail `reachable`, which every poll would otherwise read for a day. They stay in
 * the inbox.
 */
export async function dropUnreachable(db: Db, reachable: SQL): Promise<void> {
  const unreachable = sql`array(select n.id from notifications n where n.chat_due_at <= ${dbNow} and not ${reachable}
    for update of n skip locked)`;
  await db.update(notifications).set({ chatDueAt: null }).where(sql`${notifications.id} = any(${unreachable})`);
}

export async function markDeliveredInChat(db: Db, id: string): Promise<void> {
  await db.update(notifications).set({ chatDueAt: null }).where(eq(notifications.id, id));
}

/** Stops trying chat messages that no bot has delivered in a day. They stay in the inbox. */
export const expireChatMessages: DueJob = {
  name: "give up chat messages",
  everyMs: 600_000,
  async run({ db }) {
    const isOld = lt(notifications.createdAt, sql`${dbNow} - interval '1 day'`);
    await db
      .update(notifications)
      .set({ chatDueAt: null })
      .where(sql`${notifications.chatDueAt} is not null and ${isOld}`);
  },
};
