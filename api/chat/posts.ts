import { and, eq, sql } from "drizzle-orm";
import type { Answer, Parsed } from "../contract/endpoints.ts";
import type { LeasedPost } from "../contract/schemas/chat.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { LEASE, readForChannel, requireShowable } from "./cards.ts";
import { forgetChannel, inChannel } from "./channels.ts";
import { hasBot, retryAfterRemoval, wasRemovedLately } from "./spaces.ts";
import { chatPosts } from "./tables.ts";

/* Lending bots the cards that channels are owed, so that each is posted once. */

const isFree = sql`(leased_until is null or leased_until <= ${dbNow})`;
const leased = { leasedUntil: sql`${dbNow} + ${LEASE}` };

export async function leasePosts(
  deps: Deps,
  { platform, limit }: Parsed<"POST /chat/cards/lease", "body">,
): Promise<LeasedPost[]> {
  const due = sql`array(select id from chat_posts where platform = ${platform} and ${isFree} and ${hasBot("chat_posts")}
    order by leased_until nulls first, created_at limit ${limit} for update skip locked)`;
  const rows = await deps.db.update(chatPosts).set(leased).where(sql`${chatPosts.id} = any(${due})`).returning();
  const posts: LeasedPost[] = [];
  for (const { id, spaceId, channelId, betId } of rows) {
    const channel = { platform, spaceId, channelId };
    const bet = await readForChannel(deps, betId, channel);
    if (bet && !bet.final) posts.push({ id, channel, bet });
    else await dropPost(deps.db, id);
  }
  return posts;
}

export async function claimPost(
  deps: Deps,
  { betId, ...channel }: Parsed<"POST /chat/posts/claim", "body">,
): Promise<Answer<"POST /chat/posts/claim">> {
  const bet = await requireShowable(deps, betId, channel);
  const isOwed = and(eq(chatPosts.betId, bet.id), inChannel(chatPosts, channel));
  const [taken] = await deps.db.update(chatPosts).set(leased).where(and(isOwed, isFree)).returning();
  return { postId: taken?.id ?? null, isUnderWay: !taken && (await deps.db.$count(chatPosts, isOwed)) > 0 };
}

export function dropPost(db: Db, id: string, isChannelGone = false): Promise<void> {
  return db.transaction(async (tx) => {
    const mayComeBack = and(eq(chatPosts.id, id), wasRemovedLately("chat_posts"));
    if (isChannelGone && (await tx.update(chatPosts).set(retryAfterRemoval).where(mayComeBack).returning()).length > 0)
      return;
    const [post] = await tx.delete(chatPosts).where(eq(chatPosts.id, id)).returning();
    if (post && isChannelGone) await forgetChannel(tx, post);
  });
}
