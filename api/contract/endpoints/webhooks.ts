import { z } from "zod";
import { pageFields, pageQuery } from "../schemas/fields.ts";
import { newWebhook, webhook, webhookDelivery } from "../schemas/webhooks.ts";
import type { EndpointTable } from "./endpoint.ts";

/** A webhook tells nothing that a key could not read, so a script may set up its own. */
const admits = ["web", "apiKey"] as const;

export const webhookEndpoints = {
  "POST /webhooks": {
    summary: "Have events posted to an HTTPS address. The secret that signs them is in this answer alone",
    admits,
    idempotent: true,
    body: newWebhook,
    answer: z.object({ webhook, secret: z.string() }),
    status: 201,
  },
  "GET /webhooks": {
    summary: "The caller's webhooks, newest first",
    admits,
    answer: z.object({ webhooks: z.array(webhook) }),
  },
  "DELETE /webhooks/{id}": { summary: "Delete a webhook, with what still waits for it", admits, idempotent: "receipt" },
  "GET /webhooks/{id}/deliveries": {
    summary: "A webhook's deliveries of the last week, newest first",
    admits,
    query: pageQuery,
    answer: z.object({ deliveries: z.array(webhookDelivery), ...pageFields }),
  },
  "POST /webhooks/{id}/test": { summary: "Queue a `webhook.test` event", admits, idempotent: "receipt" },
  "POST /webhooks/{id}/switch-on": { summary: "Switch on a webhook that was switched off for failing", admits },
} as const satisfies EndpointTable;
