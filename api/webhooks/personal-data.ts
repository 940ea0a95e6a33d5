import { and, eq } from "drizzle-orm";
import type { Merge } from "../accounts/personal-data.ts";
import type { Db } from "../platform/database/database.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import { webhooks } from "./tables.ts";

/** The joined account keeps them all, even past the limit. Their deliveries move with the rest of the outbox. */
export async function mergeWebhooks(tx: Db, { from, into }: Merge): Promise<void> {
  await tx.update(webhooks).set({ userId: into }).where(eq(webhooks.userId, from));
}

/** Deletes an account's webhooks, with their deliveries. */
export async function endWebhooksOf(tx: Db, userId: string): Promise<void> {
  await tx.delete(webhooks).where(eq(webhooks.userId, userId));
  await tx.delete(deliveries).where(and(eq(deliveries.userId, userId), eq(deliveries.channel, "webhook")));
}
