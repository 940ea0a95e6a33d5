import { randomBytes } from "node:crypto";
import { and, desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { lockPerson } from "../accounts/people.ts";
import { requireLiveSession } from "../accounts/sessions/sessions.ts";
import type { Answer } from "../contract/endpoints.ts";
import { limits } from "../contract/limits.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { NewWebhook, Webhook, WebhookDelivery } from "../contract/schemas/webhooks.ts";
import { webhookEvents } from "../contract/vocabulary.ts";
import { requireOrganiser, requireVisibleGroup, roleIn } from "../groups/access.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict, notFound } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { claimKey } from "../platform/idempotency.ts";
import { newId } from "../platform/ids.ts";
import { validOutboundUrl } from "../platform/outbound.ts";
import { newDeliveryId } from "../platform/outbox/outbox.ts";
import { type Delivery, deliveries } from "../platform/outbox/tables.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { seal, unseal } from "../platform/seal.ts";
import { type WebhookRow, webhooks } from "./tables.ts";

const TEST_EVENT = "webhook.test";

export const SECRET_PREFIX = "whsec_";

/** Each secret is sealed for its own webhook, so one that is copied to another row cannot be read. */
export const secretPurpose = (id: string): string => `webhook ${id}`;

export const webhookStatus = sql<Webhook["status"]>`case
  when webhooks.group_id is not null
    and ${roleIn(sql`webhooks.group_id`, sql`webhooks.user_id`)} is distinct from 'organiser' then 'not_organiser'
  when webhooks.is_off then 'off'
  when webhooks.failing_since is not null then 'failing'
  else 'on' end`;

export const isSending = (status: Webhook["status"]): boolean => status === "on" || status === "failing";

export const deliveriesTo = ({ id, userId }: Pick<WebhookRow, "id" | "userId">): SQL | undefined =>
  and(eq(deliveries.userId, userId), eq(deliveries.target, id));

interface StoredWebhook {
  row: WebhookRow;
  status: Webhook["status"];
}

const readWebhooks = (db: Db, which: SQL | undefined): Promise<StoredWebhook[]> =>
  db.select({ row: webhooks, status: webhookStatus }).from(webhooks).where(which).orderBy(desc(webhooks.createdAt));

const toWebhook = ({ row: { id, url, events, groupId, createdAt }, status }: StoredWebhook): Webhook => ({
  id,
  url,
  events,
  groupId,
  status,
  createdAt: createdAt.toISOString(),
});

export async function listWebhooks(db: Db, userId: string): Promise<Webhook[]> {
  return (await readWebhooks(db, eq(webhooks.userId, userId))).map(toWebhook);
}

async function requireOwnWebhook({ deps, caller }: Action, id: string): Promise<StoredWebhook> {
  const [found] = await readWebhooks(deps.db, and(eq(webhooks.id, id), eq(webhooks.userId, caller.userId)));
  if (!found) throw notFound("You have no such webhook. It may have been deleted.");
  return found;
}

export async function createWebhook(action: Action, body: NewWebhook): Promise<Answer<"POST /webhooks">> {
  const { deps, caller, idempotency } = action;
  const { userId } = caller;
  const url = validOutboundUrl(deps.settings, "url", body.url);
  const events = webhookEvents.filter((event) => body.events?.includes(event) ?? true);
  const id = newId("whk");
  const sealedSecret = await seal(
    deps.secretKey,
    secretPurpose(id),
    SECRET_PREFIX + randomBytes(32).toString("base64"),
  );
  const earlierId = await deps.db.transaction(async (tx) => {
    const earlier = await claimKey(tx, idempotency, id);
    if (earlier) return earlier;
    await lockPerson(tx, userId);
    // Without this check, a request that waited while the account was taken back could still add a webhook.
    await requireLiveSession(tx, caller);
    const group = body.groupId ? await requireVisibleGroup(tx, userId, body.groupId) : undefined;
    if (group) requireOrganiser(group, "add a webhook for it");
    if ((await tx.$count(webhooks, eq(webhooks.userId, userId))) >= limits.webhooks) {
      throw conflict("too_many_webhooks", `You can have at most ${limits.webhooks} webhooks. Delete one first.`);
    }
    await tx.insert(webhooks).values({ id, userId, groupId: group?.id, url, events, sealedSecret });
    return null;
  });
  const stored = await requireOwnWebhook(action, earlierId ?? id);
  const secret = await unseal(deps.secretKey, secretPurpose(stored.row.id), stored.row.sealedSecret);
  return { webhook: toWebhook(stored), secret };
}

export async function deleteWebhook(action: Action, id: string): Promise<undefined> {
  const { row } = await requireOwnWebhook(action, id);
  await action.deps.db.transaction(async (tx) => {
    await tx.delete(webhooks).where(eq(webhooks.id, id));
    await tx.delete(deliveries).where(deliveriesTo(row));
  });
}

export async function switchOn(action: Action, id: string): Promise<undefined> {
  const { row } = await requireOwnWebhook(action, id);
  if (!row.isOff) return;
  await action.deps.db.update(webhooks).set({ isOff: false, failingSince: null }).where(eq(webhooks.id, id));
}

/** It replaces a test that still waits, so that pressing again and again cannot flood the address with retries. */
export async function queueTest(action: Action, id: string): Promise<undefined> {
  const { row, status } = await requireOwnWebhook(action, id);
  if (status === "off") throw conflict("webhook_off", "This webhook is switched off. Switch it on first.");
  if (status === "not_organiser") throw conflict("webhook_off", "You no longer organise this webhook's group.");
  await action.deps.db.transaction(async (tx) => {
    await tx
      .delete(deliveries)
      .where(and(deliveriesTo(row), eq(deliveries.kind, TEST_EVENT), isNotNull(deliveries.dueAt)));
    await tx.insert(deliveries).values({
      id: newDeliveryId,
      channel: "webhook",
      userId: row.userId,
      target: id,
      kind: TEST_EVENT,
      dueAt: dbNow,
    });
  });
}

function toDelivery({ id, kind, subjectId, attempts, failure, dueAt, createdAt }: Delivery): WebhookDelivery {
  const ending = failure ? "failed" : "delivered";
  return {
    id,
    type: kind,
    betId: subjectId,
    status: dueAt ? "waiting" : ending,
    attempts,
    failure,
    nextTryAt: dueAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}

export async function listDeliveries(
  action: Action,
  id: string,
  query: PageQuery,
): Promise<Answer<"GET /webhooks/{id}/deliveries">> {
  const { db } = action.deps;
  const which = deliveriesTo((await requireOwnWebhook(action, id)).row);
  const rows = await db
    .select()
    .from(deliveries)
    .where(which)
    .orderBy(desc(deliveries.createdAt), deliveries.id)
    .limit(query.limit)
    .offset(offsetOf(query));
  return { deliveries: rows.map(toDelivery), ...pageOf(query, await db.$count(deliveries, which)) };
}
