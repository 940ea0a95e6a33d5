import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { dbNow } from "./database/clock.ts";
import { rowsOf } from "./database/database.ts";
import type { Deps } from "./deps.ts";
import type { DueJob } from "./due-work.ts";

/** Each run sends a few mails, one at a time, so that shutdown never waits long for a slow mail server. */
const MAILS_PER_RUN = 25;
const MAX_ATTEMPTS = 6;

interface MailQueue {
  name: string;
  /** The primary key of a table that has the columns `mail_due_at` and `mail_attempts`. */
  key: PgColumn;
  /** Writes and sends one row's mail, or nothing if it is no longer wanted. It throws to be tried again. */
  send(deps: Deps, id: string): Promise<void>;
}

/** Claiming a mail schedules its next try (after 1, 4, 16… minutes), which covers a failure and a crash alike. */
const claimNextMail = (key: PgColumn): SQL => sql`
  update ${key.table} set
    mail_attempts = mail_attempts + 1,
    mail_due_at = case when mail_attempts + 1 < ${MAX_ATTEMPTS}
      then ${dbNow} + interval '1 minute' * power(4, mail_attempts) end
  where ${key} = (
    select ${key} from ${key.table} where mail_due_at <= ${dbNow} order by mail_due_at limit 1 for update skip locked)
  returning ${key} as id`;

/** A job that sends the mail that is due in a table, and tries again when the mail server refuses or is away. */
export const mailJob = ({ name, key, send }: MailQueue): DueJob => ({
  name,
  everyMs: 1000,
  async run(deps) {
    for (let sent = 0; sent < MAILS_PER_RUN; sent += 1) {
      const [claimed] = await rowsOf<{ id: string }>(deps.db, claimNextMail(key));
      if (!claimed) return;
      try {
        await send(deps, claimed.id);
      } catch (error) {
        // Only the codes are logged, because the mail server's message may quote the address.
        const { code, responseCode } = error as { code?: string; responseCode?: number };
        deps.log.warn({ job: name, code, responseCode }, "a mail could not be sent; check SMTP_URL");
        return;
      }
      await deps.db.execute(sql`update ${key.table} set mail_due_at = null where ${key} = ${claimed.id}`);
    }
  },
});
