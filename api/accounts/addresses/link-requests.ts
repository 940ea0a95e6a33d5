import { sql } from "drizzle-orm";
import type { Context } from "hono";
import { dbNow } from "../../platform/database/clock.ts";
import { rowsOf } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { newDeliveryId } from "../../platform/outbox/outbox.ts";
import { countAttempt, countAttemptByAddress, isKnownAddress, mailboxOf } from "../attempts.ts";

/**
 * Queues a reset or sign-in mail, in place of any that still waits. The same statements run whether or not the address
 * has an account. A guest who typed the address and never confirmed it is found too, if nobody else has it.
 */
export async function requestLinkMail(
  deps: Deps,
  http: Context,
  kind: "password_reset" | "sign_in_link",
  { email, next }: { email: string; next?: string },
): Promise<undefined> {
  await countAttemptByAddress(deps, http, "anyResetMail");
  await countAttempt(deps, "resetMail", email);
  const [person] = await rowsOf<{ id: string }>(
    deps.db,
    sql`select id from users where email = ${email}
      or (${kind === "sign_in_link"} and pending_email = ${email} and email is null)
      order by email is null, last_active_at desc limit 1`,
  );
  const userId = person?.id ?? "";
  // A stranger who uses up the day's links cannot lock the owner out of a place where they have signed in before.
  if (!(await isKnownAddress(deps, http, userId))) await countAttempt(deps, "linksInADay", mailboxOf(email));
  await deps.db.execute(sql`
    with replaced as (delete from deliveries where user_id = ${userId} and kind = ${kind})
    insert into deliveries (id, channel, user_id, target, kind, details, due_at)
    select ${newDeliveryId}, 'mail', id, ${email}, ${kind}, ${JSON.stringify({ next })}::text::jsonb, ${dbNow}
    from users where id = ${userId}`);
}
