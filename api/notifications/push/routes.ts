import type { Routes } from "../../platform/http/call.ts";
import { listSubscriptions, subscribe, unsubscribe } from "./subscriptions.ts";
import { vapidKeys } from "./vapid.ts";

export const pushRoutes = {
  "GET /push/key": async ({ deps }) => ({ publicKey: (await vapidKeys(deps.db)).publicKey }),
  "POST /push/subscriptions": async (call) => ({ subscription: await subscribe(call, call.body) }),
  "GET /push/subscriptions": async (call) => ({ subscriptions: await listSubscriptions(call) }),
  "DELETE /push/subscriptions/{id}": (call) => unsubscribe(call, call.params.id),
} satisfies Partial<Routes>;
