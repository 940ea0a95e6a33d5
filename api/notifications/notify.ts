import { sql } from "drizzle-orm";
import { chatPlatforms } from "../contract/vocabulary.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { Notice } from "../platform/deps.ts";
import { newId } from "../platform/ids.ts";
import { hint } from "../platform/live/hints.ts";
import { mentionedKinds } from "./chat.ts";
import { isSubscribed } from "./preferences.ts";

/** Call this in the transaction of the change, so that it is stored exactly once. The actor is never notified. */
export async function notify(tx: Db, { kind, to, actorId, betId }: Notice): Promise<void> {
  const rows = to.filter((userId) => userId !== actorId).map((userId) => ({ id: newId("ntf"), user_id: userId }));
  if (rows.length === 0) return;
  const direct = isSubscribed(sql`u.id`, kind, "chat");
  await tx.execute(sql`
    insert into notifications (id, user_id, kind, actor_id, bet_id, outcome, payout_cents, mail_due_at, chat_direct, chat_due_at)
    select told.id, u.id, ${kind}, ${actorId ?? null}, ${betId ?? null}, p.outcome, p.payout_cents,
      case when u.email is not null and ${isSubscribed(sql`u.id`, kind, "mail")} then ${dbNow} end,
      ${direct},
      case when (${direct} or ${mentionedKinds.includes(kind)})
        and exists (select from identities i where i.user_id = u.id and i.provider in ${[...chatPlatforms]}) then ${dbNow} end
    from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as told (id text, user_id text)
    join users u on u.id = told.user_id and u.deleted_at is null
    left join participants p on p.bet_id = ${betId ?? null} and p.user_id = u.id`);
  await hint(
    tx,
    rows.map((row) => row.user_id),
  );
}
