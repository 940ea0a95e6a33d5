import { sql } from "drizzle-orm";
import type { Answer } from "../contract/endpoints.ts";
import type { Space } from "../contract/schemas/chat.ts";
import type { Db } from "../platform/database/database.ts";
import { rankPlayers, type StandingsScope, toFigures } from "../standings/rank-players.ts";
import { inSpace } from "./members.ts";
import { chatBets } from "./tables.ts";

const MAX_ROWS = 15;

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

export async function standingsIn(db: Db, space: Space): Promise<Answer<"GET /chat/standings">["standings"]> {
  const rows = await rankPlayers(db, scopeOf(space), { offset: 0, limit: MAX_ROWS });
  return rows.map((row) => {
    const { wins, losses, netWinnings } = toFigures(row);
    // Only people with a result are listed here, and each of those has a rank.
    return { name: row.name, rank: row.rank as number, wins, losses, netWinnings };
  });
}
