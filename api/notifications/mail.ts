import { eq } from "drizzle-orm";
import { readPerson } from "../accounts/people.ts";
import type { Deps } from "../platform/deps.ts";
import type { DueJob } from "../platform/due-work.ts";
import { mailJob } from "../platform/mail-queue.ts";
import { readNotifications } from "./inbox.ts";
import { notifications } from "./tables.ts";

async function send({ db, settings, sendMail }: Deps, id: string): Promise<void> {
  const [notification] = await readNotifications(db, eq(notifications.id, id), { page: 1, limit: 1 });
  const email = notification && (await readPerson(db, notification.userId)).email;
  if (email) {
    const { title, question, advice, path } = notification;
    const footer = `-- \nPotluck is played with play money. Choose which mails you get: ${settings.publicUrl}/notifications`;
    const paragraphs = [`${title}.`, question, `${advice}\n${settings.publicUrl}${path}`, footer];
    await sendMail({ to: email, subject: title, text: paragraphs.filter(Boolean).join("\n\n") });
  }
}

export const notificationMail: DueJob = mailJob({ name: "notification mail", key: notifications.id, send });
