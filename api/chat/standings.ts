import { and, eq, sql } from "drizzle-orm";
import { identities } from "../accounts/tables.ts";
import type { Answer, Parsed } from "../contract/endpoints.ts";
import { CHAT_STANDINGS_ROWS, type Space } from "../contract/schemas/chat.ts";
import type { Db } from "../platform/database/database.ts";
import { rankPlayers, type StandingsScope, toFigures } from "../standings/rank-players.ts";
import { inSpace } from "./channels.ts";
import { chatBets, chatMembers } from "./tables.ts";

/** The bets posted in a server or workspace, and its members alone: players from elsewhere must not be named there. */
const scopeOf = (space: Space): StandingsScope => ({
  people: {
    where: (userId) => sql`exists (
      select from identities i join chat_members m on m.platform = i.provider and m.subject = i.subject
      where i.user_id = ${userId} and m.platform = ${space.platform} and m.space_id = ${space.spaceId})`,
  },
  bets: {
    select: sql`select bet_id, null::timestamptz as final_at, null::text as viewer_outcome
      from chat_bets where ${inSpace(chatBets, space)}`,
  },
  tieBreak: sql`name`,
});

async function accountOf(db: Db, space: Space, platformUserId: string): Promise<string | undefined> {
  const [found] = await db
    .select({ userId: identities.userId })
    .from(chatMembers)
    .innerJoin(
      identities,
      and(eq(identities.provider, chatMembers.platform), eq(identities.subject, chatMembers.subject)),
    )
    .where(and(inSpace(chatMembers, space), eq(chatMembers.platformUserId, platformUserId)));
  return found?.userId;
}

export async function standingsIn(
  db: Db,
  { userId, ...space }: Parsed<"GET /chat/standings", "query">,
): Promise<Answer<"GET /chat/standings">["standings"]> {
  const viewerId = userId && (await accountOf(db, space, userId));
  const rows = await rankPlayers(db, { ...scopeOf(space), viewerId }, { offset: 0, limit: CHAT_STANDINGS_ROWS });
  return rows.flatMap(({ id, name, rank, ...figures }) => {
    const { wins, losses, netWinnings } = toFigures(figures);
    // The viewer has a row even without a result, and then no rank.
    return rank === null
      ? []
      : { name, rank, wins, losses, netWinnings, ...(id === viewerId && { isViewer: true as const }) };
  });
}
