import { accountMails } from "../accounts/mails.ts";
import { readPerson } from "../accounts/people.ts";
import type { Deps } from "../platform/deps.ts";
import type { DueJob } from "../platform/due-work.ts";
import { type Batch, deliveryJob } from "../platform/outbox/delivery-job.ts";
import { notificationsIn } from "./inbox.ts";

async function sendNotifications({ db, settings, sendMail }: Deps, batch: Batch): Promise<void> {
  const { email } = await readPerson(db, batch[0].userId);
  const notifications = await notificationsIn(db, batch);
  const [first] = notifications;
  if (!email || !first) return;
  const paragraphs = notifications.flatMap(({ title, question, advice, path }) => [
    `${title}.`,
    question,
    `${advice}\n${settings.publicUrl}${path}`,
  ]);
  const footer = `-- \nPotluck is played with play money. Choose which mails you get: ${settings.publicUrl}/notifications`;
  await sendMail({ to: email, subject: first.title, text: [...paragraphs, footer].filter(Boolean).join("\n\n") });
}

export const mailDelivery: DueJob = deliveryJob({
  channel: "mail",
  concurrency: 4,
  retrySeconds: [60, 240, 960, 3840, 15_360],
  combines: true,
  async send(deps, batch) {
    const accountMail = accountMails[batch[0].kind];
    await (accountMail ? accountMail(deps, batch[0]) : sendNotifications(deps, batch));
  },
});
