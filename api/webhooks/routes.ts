import type { Routes } from "../platform/http/call.ts";
import { createWebhook, deleteWebhook, listDeliveries, listWebhooks, queueTest, switchOn } from "./manage.ts";

export const webhookRoutes = {
  "POST /webhooks": (call) => createWebhook(call, call.body),
  "GET /webhooks": async ({ deps, caller }) => ({ webhooks: await listWebhooks(deps.db, caller.userId) }),
  "DELETE /webhooks/{id}": (call) => deleteWebhook(call, call.params.id),
  "GET /webhooks/{id}/deliveries": (call) => listDeliveries(call, call.params.id, call.query),
  "POST /webhooks/{id}/test": (call) => queueTest(call, call.params.id),
  "POST /webhooks/{id}/switch-on": (call) => switchOn(call, call.params.id),
} satisfies Partial<Routes>;
