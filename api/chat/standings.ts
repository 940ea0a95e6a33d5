import { and, desc, eq, sql } from "drizzle-orm";
import { isPresent } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { isResult, totals, withNetWinnings } from "../bets/queries/results.ts";
import { participants } from "../bets/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { Space } from "../contract/schemas/chat.ts";
import type { Db } from "../platform/database/database.ts";
import { inSpace } from "./members.ts";
import { chatBets } from "./tables.ts";

export async function standingsIn(db: Db, space: Space): Promise<Answer<"GET /chat/standings">["standings"]> {
  // A bet's other players, on the web or in another server, are none of this one's business.
  const isMember = sql`exists (select from identities i join chat_members m on m.platform = i.provider and m.subject = i.subject
    where i.user_id = ${participants.userId} and m.platform = ${space.platform} and m.space_id = ${space.spaceId})`;
  const rows = await db
    .select({ name: users.name, rank: sql`rank() over (order by ${totals.netCents} desc)`.mapWith(Number), ...totals })
    .from(chatBets)
    .innerJoin(participants, eq(participants.betId, chatBets.betId))
    .innerJoin(users, eq(users.id, participants.userId))
    .where(and(inSpace(chatBets, space), isResult, isMember, isPresent))
    .groupBy(users.id)
    .orderBy(desc(totals.netCents), users.name)
    .limit(15);
  return rows.map(withNetWinnings);
}
