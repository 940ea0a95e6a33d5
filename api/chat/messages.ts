import { and, eq, type SQL, sql } from "drizzle-orm";
import { identities } from "../accounts/tables.ts";
import type { Parsed } from "../contract/endpoints.ts";
import type { LeasedMessage } from "../contract/schemas/chat.ts";
import { type ChatPlatform, chatPlatforms, type NotificationKind } from "../contract/vocabulary.ts";
import {
  type ChatNotification,
  dropUnreachable,
  leaseForChat,
  markDeliveredInChat,
  mentionedKinds,
} from "../notifications/chat.ts";
import { combine } from "../notifications/message.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { LEASE, placeOf } from "./cards.ts";
import { hasBot } from "./spaces.ts";
import { chatCards, chatMembers } from "./tables.ts";

const actionRequestedBy = ({ kind, awaitsAnswer, userId, readerId }: ChatNotification): LeasedMessage["asks"] => {
  // A button in chat would act as the account, and it is the guest who is asked.
  if (readerId !== userId) return null;
  if (kind === "needs_ruling") return "ruling";
  if (kind === "dispute" || kind === "vote_needed") return "vote";
  return awaitsAnswer ? "acceptance" : null;
};

const partGivenBy: Partial<Record<NotificationKind, LeasedMessage["namedAs"]>> = {
  challenged: "opponent",
  named_judge: "judge",
};

/** A bet names its opponent and its judge as it is made, which is before its card can have been posted. */
const awaitsFirstCard = sql`(n.kind in ${Object.keys(partGivenBy)} and n.created_at > ${dbNow} - interval '15 minutes')`;

/** Whether a bot could deliver the row `d` of the notification `n`, directly or under a card in one of the user's servers. */
const reachableOn = (platforms: readonly ChatPlatform[]): SQL => sql`exists (
  select from identities i join chat_members m on m.platform = i.provider and m.subject = i.subject
  where i.user_id = d.user_id and i.provider in ${[...platforms]} and ${hasBot("m")}
    and (d.details -> 'direct' = 'true' or exists (
    select from chat_cards c where c.bet_id = n.bet_id and c.platform = m.platform and c.space_id = m.space_id)))`;

/** A user on both platforms gets each message once, from the first bot to ask that can reach them. */
export async function leaseMessages(
  { db, settings }: Deps,
  { platform, limit }: Parsed<"POST /chat/messages/lease", "body">,
): Promise<LeasedMessage[]> {
  await dropUnreachable(db, sql`(${awaitsFirstCard} or ${reachableOn(chatPlatforms)})`);
  const messages: LeasedMessage[] = [];
  for (const batch of await leaseForChat(db, reachableOn([platform]), limit, sql`${dbNow} + ${LEASE}`)) {
    const [notification] = batch;
    const { id, exactKind: kind, title, question, betId, direct, path } = notification;
    const [found] = await db
      .select({ member: chatMembers, card: chatCards })
      .from(identities)
      .innerJoin(
        chatMembers,
        and(eq(chatMembers.platform, identities.provider), eq(chatMembers.subject, identities.subject)),
      )
      .leftJoin(
        chatCards,
        and(
          eq(chatCards.betId, betId ?? ""),
          eq(chatCards.platform, platform),
          eq(chatCards.spaceId, chatMembers.spaceId),
        ),
      )
      .where(
        and(eq(identities.userId, notification.readerId), eq(identities.provider, platform), hasBot("chat_members")),
      )
      // The first card is where the bet began. Later ones may be in channels that this person cannot see.
      .orderBy(sql`${chatCards.id} is null`, chatCards.unfurlUrl, chatCards.createdAt)
      .limit(1);
    if (!found) continue;
    const card = found.card && mentionedKinds.includes(kind) ? placeOf(found.card) : null;
    const { spaceId, platformUserId: userId } = found.member;
    const combined = batch.length > 1 && combine(batch.toReversed());
    const alone: LeasedMessage = {
      id,
      spaceId,
      userId,
      direct,
      card,
      cardId: card && (found.card?.id ?? null),
      title,
      lines: [],
      question,
      betId,
      url: settings.publicUrl + path,
      asks: actionRequestedBy(notification),
      namedAs: partGivenBy[kind] ?? null,
    };
    if (!combined) messages.push(alone);
    else {
      const { title, lines, path } = combined;
      messages.push({
        ...alone,
        title,
        lines,
        question: null,
        betId: null,
        asks: null,
        url: settings.publicUrl + path,
      });
    }
  }
  return messages;
}

/** A reply names its bet, so its card keeps its id, to overwrite it if the bet is or has just been taken down. */
export async function markMessageDelivered(
  db: Db,
  id: string,
  { replyId, cardId }: Parsed<"DELETE /chat/messages/{id}", "query">,
): Promise<void> {
  if (replyId && cardId) {
    const isRemoved = sql`exists (select from bets b where b.id = bet_id and b.removed_at is not null)`;
    await db.execute(sql`
      update chat_cards set reply_ids = array_append(array_remove(reply_ids, ${replyId}), ${replyId}),
        shown_version = case when ${isRemoved} then 0 else shown_version end, is_behind = is_behind or ${isRemoved}
      where id = ${cardId}`);
  }
  await markDeliveredInChat(db, id);
}
