import { accountMails } from "../accounts/mails.ts";
import { mailAddressOf, readPerson } from "../accounts/people.ts";
import type { Deps } from "../platform/deps.ts";
import type { DueJob } from "../platform/due-work.ts";
import { MAIL_CONNECTIONS } from "../platform/mail.ts";
import { type Batch, deliveryJob } from "../platform/outbox/delivery-job.ts";
import { messageFor } from "./message.ts";
import { unsubscribeLinks } from "./unsubscribe.ts";

async function sendNotifications(deps: Deps, batch: Batch): Promise<void> {
  const { db, settings, sendMail } = deps;
  const email = mailAddressOf(await readPerson(db, batch[0].userId));
  const message = await messageFor(db, batch);
  if (!email || !message) return;
  const body = [...message.lines, settings.publicUrl + message.path].join("\n");
  const { pageUrl, headers } = unsubscribeLinks(deps, { id: batch[0].userId, email });
  const footer = [
    "-- \nPotluck is played with play money.",
    `Choose which mail you get: ${settings.publicUrl}/notifications`,
    `Unsubscribe: ${pageUrl}`,
  ].join("\n");
  await sendMail({ to: email, subject: message.title, text: [message.title, body, footer].join("\n\n"), headers });
}

export const mailDelivery: DueJob = deliveryJob({
  channel: "mail",
  concurrency: MAIL_CONNECTIONS,
  retrySeconds: [60, 240, 960, 3840, 15_360],
  combines: true,
  async send(deps, batch) {
    const accountMail = accountMails[batch[0].kind];
    await (accountMail ? accountMail(deps, batch[0]) : sendNotifications(deps, batch));
  },
});
