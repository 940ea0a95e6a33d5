import { type SQL, sql } from "drizzle-orm";
import type { NotificationKind } from "../contract/vocabulary.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { DueJob } from "../platform/due-work.ts";
import { markDelivered } from "../platform/outbox/outbox.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import type { WordedNotification } from "./inbox.ts";
import { notificationsIn } from "./message.ts";

/* The outbox's adapter for chat. The bots may run elsewhere, so they lease their rows through the API. */

/** These reach someone under the bet's card even when they have not asked for direct messages. */
export const mentionedKinds: readonly NotificationKind[] = [
  "needs_ruling",
  "vote_needed",
  "challenged",
  "challenge_accepted",
  "named_judge",
];

/** Its `id` is that of its row in the outbox. `readerId` differs from `userId` where an account hears for its guest. */
export type ChatNotification = WordedNotification & { direct: boolean; readerId: string };

/** The ids of due rows `d`, with their notifications `n`, that meet a condition. */
const dueWhere = (condition: SQL, limit?: number): SQL => sql`any(array(
  select d.id from deliveries d left join notifications n on n.id = d.subject_id
  where d.channel = 'chat' and d.due_at <= ${dbNow} and ${condition}
  order by d.due_at limit ${limit ?? null} for update of d skip locked))`;

/** Leases due rows that meet the condition `reachable`. Unless delivered, they are due again at `until`. */
export async function leaseForChat(db: Db, reachable: SQL, limit: number, until: SQL): Promise<ChatNotification[]> {
  const taken = await db
    .update(deliveries)
    .set({ dueAt: until, attempts: sql`attempts + 1` })
    .where(sql`id = ${dueWhere(reachable, limit)}`)
    .returning();
  if (taken.length === 0) return [];
  const worded = await notificationsIn(db, taken);
  // One that the inbox hides would otherwise be leased again and again for a day.
  const hidden = taken.filter(({ subjectId }) => !worded.some(({ id }) => id === subjectId)).map(({ id }) => id);
  if (hidden.length > 0) await markDelivered(db, hidden);
  return worded.flatMap((each) =>
    taken
      .filter(({ subjectId }) => subjectId === each.id)
      .map(({ id, userId, details }) => ({ ...each, id, readerId: userId, direct: details?.direct === true })),
  );
}

/** Stops offering rows that fail `reachable`, which every poll would otherwise read for a day. */
export async function dropUnreachable(db: Db, reachable: SQL): Promise<void> {
  await db.delete(deliveries).where(sql`id = ${dueWhere(sql`${reachable} is not true`)}`);
}

export async function markDeliveredInChat(db: Db, id: string): Promise<void> {
  await db.update(deliveries).set({ dueAt: null }).where(sql`id = ${id} and channel = 'chat'`);
}

export const expireChatMessages: DueJob = {
  name: "give up chat messages",
  everyMs: 600_000,
  async run({ db }) {
    await db
      .update(deliveries)
      .set({ dueAt: null, failure: "no bot took it in a day" })
      .where(sql`channel = 'chat' and due_at is not null and created_at < ${dbNow} - interval '1 day'`);
  },
};
