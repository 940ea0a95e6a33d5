import { eq, inArray, lte, sql } from "drizzle-orm";
import { readPerson } from "../accounts/people.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Deps } from "../platform/deps.ts";
import type { DueJob } from "../platform/due-work.ts";
import { readNotifications } from "./inbox.ts";
import { notifications } from "./tables.ts";

/** Each run sends a few mails, one at a time, so that shutdown never waits long for a slow mail server. */
const MAILS_PER_RUN = 25;
const MAX_ATTEMPTS = 6;

/** Claiming a mail schedules its next try (after 1, 4, 16… minutes), which covers a failure and a crash alike. */
async function claimNextMail({ db }: Deps): Promise<string | undefined> {
  const { id, mailDueAt, mailAttempts } = notifications;
  const due = db
    .select({ id })
    .from(notifications)
    .where(lte(mailDueAt, dbNow))
    .orderBy(mailDueAt)
    .limit(1)
    .for("update", { skipLocked: true });
  const [claimed] = await db
    .update(notifications)
    .set({
      mailAttempts: sql`${mailAttempts} + 1`,
      mailDueAt: sql`case when ${mailAttempts} + 1 < ${MAX_ATTEMPTS} then ${dbNow} + interval '1 minute' * power(4, ${mailAttempts}) end`,
    })
    .where(inArray(id, due))
    .returning({ id });
  return claimed?.id;
}

async function send({ db, settings, sendMail }: Deps, id: string): Promise<void> {
  const [notification] = await readNotifications(db, eq(notifications.id, id), { page: 1, limit: 1 });
  const email = notification && (await readPerson(db, notification.userId)).email;
  if (email) {
    const { title, question, advice, path } = notification;
    const footer = `-- \nPotluck is played with play money. Choose which mails you get: ${settings.publicUrl}/notifications`;
    const paragraphs = [`${title}.`, question, `${advice}\n${settings.publicUrl}${path}`, footer];
    await sendMail({ to: email, subject: title, text: paragraphs.filter(Boolean).join("\n\n") });
  }
  await db.update(notifications).set({ mailDueAt: null }).where(eq(notifications.id, id));
}

export const notificationMail: DueJob = {
  name: "notification mail",
  everyMs: 1000,
  async run(deps) {
    for (let sent = 0; sent < MAILS_PER_RUN; sent += 1) {
      const id = await claimNextMail(deps);
      if (!id) return;
      try {
        await send(deps, id);
      } catch (error) {
        // Only the codes are logged, because the mail server's message may quote the address.
        const { code, responseCode } = error as { code?: string; responseCode?: number };
        deps.log.warn({ code, responseCode }, "a mail could not be sent; check SMTP_URL");
        return;
      }
    }
  },
};
