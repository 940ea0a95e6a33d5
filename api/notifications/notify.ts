import { sql } from "drizzle-orm";
import { chatPlatforms, type NotificationKind } from "../contract/vocabulary.ts";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, rowsOf } from "../platform/database/database.ts";
import type { Notice } from "../platform/deps.ts";
import { newId } from "../platform/ids.ts";
import { hint } from "../platform/live/hints.ts";
import { newDeliveryId } from "../platform/outbox/outbox.ts";
import type { Settings } from "../platform/settings.ts";
import { mentionedKinds } from "./chat.ts";
import { isSubscribed } from "./preferences.ts";
import { subscriptionsReaching } from "./push/subscriptions.ts";

/** One person's notification, by the names of its columns. */
export interface NewNotification {
  user_id: string;
  actor_id?: string;
  bet_id?: string;
  other_actors?: number;
}

/**
 * Puts a notice in each person's inbox, and in the outbox for each channel on which they want it. It waits there a
 * little, so that what follows it can go out in the same message.
 * A guest who waits to be merged is also told through the channels of that account.
 * Call this in the transaction of the change, so that it is stored exactly once.
 */
export async function notifyEach(
  settings: Settings,
  tx: Db,
  kind: NotificationKind,
  notices: NewNotification[],
): Promise<void> {
  const rows = notices.map((notice) => ({ ...notice, id: newId("ntf") }));
  if (rows.length === 0) return;
  const wantsDirect = isSubscribed(sql`u.id`, kind, "chat");
  const accounts = await rowsOf<{ id: string }>(
    tx,
    sql`
    with told as (
      insert into notifications (id, user_id, kind, actor_id, bet_id, other_actors, outcome, payout_cents)
      select given.id, u.id, ${kind}, given.actor_id, given.bet_id, coalesce(other_actors, 0), p.outcome, p.payout_cents
      from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
        as given (id text, user_id text, actor_id text, bet_id text, other_actors integer)
      join users u on u.id = given.user_id and u.deleted_at is null
      left join participants p on p.bet_id = given.bet_id and p.user_id = u.id
      returning id, user_id),
    forwarded as (
      select told.id, m.user_id from told join guest_merges m on m.guest_id = told.user_id and m.confirmed),
    queued as (insert into deliveries (id, channel, user_id, target, kind, subject_id, details, due_at)
    select ${newDeliveryId}, way.channel, u.id, way.target, 'notification', told.id, way.details,
      ${dbNow} + interval '1 millisecond' * ${settings.messageDelayMs}
    from (select * from told union all select * from forwarded) told join users u on u.id = told.user_id, lateral (
      select 'mail', '', null::jsonb where u.email_status <> 'unconfirmed' and ${isSubscribed(sql`u.id`, kind, "mail")}
      union all
      select 'push', browser.id, null from (${subscriptionsReaching(sql`u.id`)}) browser
      where ${isSubscribed(sql`u.id`, kind, "push")}
      union all
      select 'chat', '', jsonb_build_object('direct', ${wantsDirect})
      where (${wantsDirect} or ${mentionedKinds.includes(kind)})
        and exists (select from identities i where i.user_id = u.id and i.provider in ${[...chatPlatforms]})
    ) as way (channel, target, details))
    select user_id as id from forwarded`,
  );
  await hint(tx, [...rows.map((row) => row.user_id), ...accounts]);
}

/** Gives several people the same notice. The actor is never notified. */
export function notify(settings: Settings, tx: Db, { kind, to, actorId, betId }: Notice): Promise<void> {
  const others = to.filter((userId) => userId !== actorId);
  return notifyEach(
    settings,
    tx,
    kind,
    others.map((userId) => ({ user_id: userId, actor_id: actorId, bet_id: betId })),
  );
}
