import { inArray, type SQL, sql } from "drizzle-orm";
import type { NotificationKind } from "../contract/vocabulary.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { DueJob } from "../platform/due-work.ts";
import { markDelivered } from "../platform/outbox/outbox.ts";
import { type Delivery, deliveries } from "../platform/outbox/tables.ts";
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

/** Whether the row `d` may share a direct message. One with a mention has buttons and a card of its own. */
const canCombine = sql`(d.details -> 'direct' = 'true' and n.kind not in ${[...mentionedKinds]})`;

/** The rows that go out in one message with these, even before they are due. One that is tried and not due is leased. */
const waitingWith = (ids: string[]): SQL => sql`any(array(
  select d.id from deliveries d join notifications n on n.id = d.subject_id
  where d.channel = 'chat' and (d.due_at <= ${dbNow} or (d.due_at is not null and d.attempts = 0)) and ${canCombine}
    and d.user_id in (select d.user_id from deliveries d join notifications n on n.id = d.subject_id
      where d.id in ${ids} and ${canCombine})
  for update of d skip locked))`;

/** What one message tells of, newest first. Reporting the first as delivered does the same for the others. */
export type ChatBatch = [ChatNotification, ...ChatNotification[]];

function inBatches(oldestFirst: ChatNotification[]): ChatBatch[] {
  const batches = new Map<string, ChatBatch>();
  for (const each of oldestFirst) {
    const key = each.direct && !mentionedKinds.includes(each.exactKind) ? each.readerId : each.id;
    batches.set(key, [each, ...(batches.get(key) ?? [])]);
  }
  return [...batches.values()];
}

/** Leases due rows that meet the condition `reachable`. Unless delivered, they are due again at `until`. */
export async function leaseForChat(db: Db, reachable: SQL, limit: number, until: SQL): Promise<ChatBatch[]> {
  const lease = (ids: SQL): Promise<Delivery[]> =>
    db.update(deliveries).set({ dueAt: until, attempts: sql`attempts + 1` }).where(sql`id = ${ids}`).returning();
  const due = await lease(dueWhere(reachable, limit));
  if (due.length === 0) return [];
  const taken = [...due, ...(await lease(waitingWith(due.map(({ id }) => id))))];
  const worded = await notificationsIn(db, taken);
  // One that is hidden or outdated would otherwise be leased again and again for a day.
  const dropped = taken.filter(({ subjectId }) => !worded.some(({ id }) => id === subjectId)).map(({ id }) => id);
  if (dropped.length > 0) await markDelivered(db, dropped);
  const batches = inBatches(
    worded.flatMap((each) =>
      taken
        .filter(({ subjectId }) => subjectId === each.id)
        .map(({ id, userId, details }) => ({ ...each, id, readerId: userId, direct: details?.direct === true })),
    ),
  );
  for (const [newest, ...others] of batches) {
    if (others.length === 0) continue;
    await db
      .update(deliveries)
      .set({ details: { direct: true, sentWith: newest.id } })
      .where(
        inArray(
          deliveries.id,
          others.map(({ id }) => id),
        ),
      );
  }
  return batches;
}

/** Stops offering rows that fail `reachable`, which every poll would otherwise read for a day. */
export async function dropUnreachable(db: Db, reachable: SQL): Promise<void> {
  await db.delete(deliveries).where(sql`id = ${dueWhere(sql`${reachable} is not true`)}`);
}

export async function markDeliveredInChat(db: Db, id: string): Promise<void> {
  await db
    .update(deliveries)
    .set({ dueAt: null })
    .where(sql`channel = 'chat' and user_id = (select d.user_id from deliveries d where d.id = ${id})
      and ${id} in (id, details ->> 'sentWith')`);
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
