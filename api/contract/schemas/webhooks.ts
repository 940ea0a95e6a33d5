import { z } from "zod";
import { limits } from "../limits.ts";
import { webhookEvents } from "../vocabulary.ts";
import { oneOf, requiredAs, requiredLine, time } from "./fields.ts";

export const newWebhook = z.object({
  url: requiredLine("Address", limits.linkLength),
  groupId: requiredLine("groupId", limits.nameLength)
    .nullish()
    .meta({ description: "A group that the caller organises. Without it, the bets that the caller creates." }),
  events: z
    .array(oneOf("An event", webhookEvents), requiredAs("events", "a list"))
    .min(1, "Choose at least one event")
    .nullish()
    .meta({ description: "All of them, by default." }),
});
export type NewWebhook = z.output<typeof newWebhook>;

export const webhook = z
  .object({
    id: z.string(),
    url: z.string(),
    events: z.array(z.enum(webhookEvents)),
    groupId: z.string().nullable(),
    status: z.enum(["on", "failing", "off", "not_organiser"]).meta({
      description: "Nothing is sent while it is `off`, after three days of failure, or `not_organiser`.",
    }),
    createdAt: time,
  })
  .meta({ id: "Webhook" });
export type Webhook = z.output<typeof webhook>;

export const webhookDelivery = z
  .object({
    id: z.string().meta({ description: "Sent as `webhook-id`." }),
    type: z.string(),
    betId: z.string().nullable(),
    status: z.enum(["waiting", "delivered", "failed"]),
    attempts: z.int(),
    failure: z.string().nullable().meta({ description: "Why the last try failed." }),
    nextTryAt: time.nullable(),
    createdAt: time,
  })
  .meta({ id: "WebhookDelivery" });
export type WebhookDelivery = z.output<typeof webhookDelivery>;
