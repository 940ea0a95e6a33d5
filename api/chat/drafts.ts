import { eq, lt, sql } from "drizzle-orm";
import type { Parsed } from "../contract/endpoints.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { SWEEP_EVERY_MS, sweep } from "../platform/database/sweep.ts";
import type { DueJob } from "../platform/due-work.ts";
import { notFound } from "../platform/errors.ts";
import { chatDrafts } from "./tables.ts";

export async function saveChatDraft(db: Db, id: string, body: Parsed<"PUT /chat/drafts/{id}", "body">): Promise<void> {
  const draft = JSON.stringify(body.draft);
  await db
    .insert(chatDrafts)
    .values({ ...body, id, draft })
    .onConflictDoUpdate({ target: chatDrafts.id, set: { draft } });
}

export async function readChatDraft(db: Db, id: string): Promise<Record<string, unknown>> {
  const [row] = await db.select().from(chatDrafts).where(eq(chatDrafts.id, id));
  if (!row) throw notFound("This draft is more than a day old, and is gone. Start again with /bet create.");
  return JSON.parse(row.draft);
}

/** Drafts expire before the idempotency keys of their Post button, so an old preview can never create a second bet. */
export const sweepDrafts: DueJob = {
  name: "sweep chat drafts",
  everyMs: SWEEP_EVERY_MS,
  async run({ db }) {
    await sweep(db, chatDrafts, lt(chatDrafts.createdAt, sql`${dbNow} - interval '1 day'`));
  },
};
