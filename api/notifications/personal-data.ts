import { and, eq, inArray, sql } from "drizzle-orm";
import type { Merge } from "../accounts/personal-data.ts";
import type { Db } from "../platform/database/database.ts";
import { hint } from "../platform/live/hints.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import { notificationSwitches, notifications, personalKinds } from "./tables.ts";

/** If both accounts changed the same preference, the surviving account's choice is kept. */
export async function mergeNotifications(tx: Db, { from, into }: Merge): Promise<void> {
  const { userId, actorId, kind } = notifications;
  await tx.update(notifications).set({ userId: into }).where(eq(userId, from));
  await tx.update(deliveries).set({ userId: into }).where(eq(deliveries.userId, from));
  await tx.update(notifications).set({ actorId: into }).where(eq(actorId, from));
  await tx.delete(notifications).where(and(eq(userId, into), eq(actorId, into), inArray(kind, personalKinds)));
  await tx.execute(sql`
    with gone as (delete from notification_switches where user_id = ${from} returning *)
    insert into notification_switches (user_id, topic, channel, is_on)
    select ${into}, topic, channel, is_on from gone on conflict do nothing`);
}

/**
 * Other users keep their notifications about bets, now anonymous, and lose this user's invitations and friend notices.
 */
export async function eraseNotificationsOf(tx: Db, userId: string): Promise<void> {
  for (const table of [notifications, notificationSwitches, deliveries])
    await tx.delete(table).where(eq(table.userId, userId));
  const withdrawn = await tx
    .delete(notifications)
    .where(and(eq(notifications.actorId, userId), inArray(notifications.kind, personalKinds)))
    .returning({ id: notifications.userId });
  await hint(tx, withdrawn);
}
