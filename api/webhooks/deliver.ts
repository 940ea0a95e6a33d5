import { createHmac } from "node:crypto";
import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { users } from "../accounts/tables.ts";
import { findBet } from "../bets/queries/read.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Deps } from "../platform/deps.ts";
import type { DueJob } from "../platform/due-work.ts";
import { postOutbound } from "../platform/outbound.ts";
import { type Batch, DeliveryFailure, deliveryJob } from "../platform/outbox/delivery-job.ts";
import { type Delivery, deliveries } from "../platform/outbox/tables.ts";
import { unseal } from "../platform/seal.ts";
import { deliveriesTo, isSending, SECRET_PREFIX, secretPurpose, webhookStatus } from "./manage.ts";
import { type WebhookRow, webhooks } from "./tables.ts";

/* Sends what `queue_webhooks`, in `drizzle/functions.sql`, has put in the outbox. */

/** As https://www.standardwebhooks.com lays down. The time is this try's, since receivers refuse an old one. */
function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const seconds = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${seconds}.${body}`).digest("base64");
  return {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": seconds,
    "webhook-signature": `v1,${signature}`,
  };
}

async function post(deps: Deps, webhook: WebhookRow, { id, kind, createdAt }: Delivery, data: object): Promise<void> {
  const secret = await unseal(deps.secretKey, secretPurpose(webhook.id), webhook.sealedSecret).catch(() => {
    throw new DeliveryFailure("this Potluck's secret key has changed, so the webhook must be added again");
  });
  const body = JSON.stringify({ type: kind, timestamp: createdAt.toISOString(), data });
  const status = await postOutbound(deps.settings, webhook.url, { headers: signedHeaders(secret, id, body), body });
  if (status < 300) return;
  throw new DeliveryFailure(`the answer was ${status}${status < 400 ? ", and redirects are not followed" : ""}`);
}

async function send(deps: Deps, [delivery]: Batch): Promise<void> {
  const { db } = deps;
  const isThisWebhook = eq(webhooks.id, delivery.target);
  const [found] = await db
    .select({ webhook: webhooks, status: webhookStatus })
    .from(webhooks)
    .innerJoin(users, eq(users.id, webhooks.userId))
    .where(and(isThisWebhook, isNull(users.suspendedAt)));
  const webhook = found && isSending(found.status) ? found.webhook : undefined;
  const bet = webhook && delivery.subjectId ? await findBet(deps, delivery.subjectId, webhook.userId) : undefined;
  // Its owner may no longer hear of this. The row goes, or it would be listed as delivered.
  if (!webhook || (delivery.subjectId && !bet)) {
    await db.delete(deliveries).where(eq(deliveries.id, delivery.id));
    return;
  }
  try {
    await post(deps, webhook, delivery, { bet });
  } catch (error) {
    await db
      .update(webhooks)
      .set({ failingSince: dbNow })
      .where(and(isThisWebhook, isNull(webhooks.failingSince)));
    throw error;
  }
  if (webhook.failingSince) await db.update(webhooks).set({ failingSince: null }).where(isThisWebhook);
}

const HOUR = 3600;

export const webhookDelivery: DueJob = deliveryJob({
  channel: "webhook",
  // A receiver that hangs costs only a socket, so there is room for many before anyone else has to wait.
  concurrency: 100,
  // The first wait outlasts a try's time limit, or another replica would repeat a try that is still under way.
  retrySeconds: [15, 60, 300, 1800, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 9 * HOUR],
  combines: false,
  send,
});

export const switchOffFailingWebhooks: DueJob = {
  name: "switch off failing webhooks",
  everyMs: 600_000,
  run: ({ db, notify }) =>
    db.transaction(async (tx) => {
      const switchedOff = await tx
        .update(webhooks)
        .set({ isOff: true })
        .where(sql`not is_off and failing_since <= ${dbNow} - interval '3 days'`)
        .returning();
      for (const webhook of switchedOff) {
        await tx
          .update(deliveries)
          .set({ dueAt: null, failure: sql`coalesce(failure, 'the webhook was switched off')` })
          .where(and(deliveriesTo(webhook), isNotNull(deliveries.dueAt)));
      }
      await notify(tx, { kind: "webhook_off", to: [...new Set(switchedOff.map(({ userId }) => userId))] });
    }),
};
