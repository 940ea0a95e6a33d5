import { and, eq, type SQL, sql } from "drizzle-orm";
import { identities } from "../accounts/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { inSpace } from "./channels.ts";
import { type CardRow, chatCards, chatMembers } from "./tables.ts";

/** As many as fit in one message on Discord. */
const MOST_MENTIONS = 50;

/** The platform's ids of those players in the card's server whose row of `identities` meets a condition. */
export async function mentionsWhere(db: Db, card: CardRow, isWanted: SQL): Promise<string[]> {
  const here = await db
    .selectDistinctOn([identities.userId], { id: chatMembers.platformUserId })
    .from(chatMembers)
    .innerJoin(
      identities,
      and(eq(identities.provider, chatMembers.platform), eq(identities.subject, chatMembers.subject)),
    )
    .where(and(inSpace(chatMembers, card), isWanted))
    .limit(MOST_MENTIONS);
  return here.map(({ id }) => id);
}

/** Winners are mentioned once in a server, under the bet's first card. Later ones may be in channels that they cannot see. */
export async function winnerMentions(db: Db, card: CardRow, winnerIds: SQL): Promise<string[]> {
  const [first] = await db
    .select({ id: chatCards.id })
    .from(chatCards)
    .where(and(eq(chatCards.betId, card.betId), inSpace(chatCards, card)))
    .orderBy(chatCards.createdAt, chatCards.id)
    .limit(1);
  return first?.id === card.id ? mentionsWhere(db, card, sql`${identities.userId} in (${winnerIds})`) : [];
}
