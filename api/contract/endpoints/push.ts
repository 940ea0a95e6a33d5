import { z } from "zod";
import { requiredAs, requiredLine, time } from "../schemas/fields.ts";
import type { EndpointTable } from "./endpoint.ts";

const key = (label: string) =>
  z.string(requiredAs(label, "text")).regex(/^[\w+/-]{1,100}={0,2}$/, `${label} must be a key in base64url`);

const browserSubscription = z.object({
  endpoint: requiredLine("endpoint", 2000),
  keys: z.object({ p256dh: key("keys.p256dh"), auth: key("keys.auth") }, requiredAs("keys", "an object")),
});
export type BrowserSubscription = z.output<typeof browserSubscription>;

const subscription = z
  .object({
    id: z.string(),
    browser: z.string().meta({ description: "The label of its session." }),
    isCurrent: z.boolean().meta({ description: "It belongs to the caller's own session." }),
    createdAt: time,
  })
  .meta({ id: "PushSubscription" });
export type Subscription = z.output<typeof subscription>;

export const pushEndpoints = {
  "GET /push/key": {
    summary: "The site's VAPID key, which a browser subscribes with",
    session: "none",
    answer: z.object({ publicKey: z.string() }),
  },
  "POST /push/subscriptions": {
    summary: "Send notifications to a browser until this session ends. Takes its PushSubscription as JSON.",
    body: browserSubscription,
    status: 201,
    answer: z.object({ subscription }),
  },
  "GET /push/subscriptions": {
    summary: "The browsers that get the caller's notifications",
    answer: z.object({ subscriptions: z.array(subscription) }),
  },
  "DELETE /push/subscriptions/{id}": { summary: "Stop sending notifications to a browser", idempotent: "receipt" },
} as const satisfies EndpointTable;
