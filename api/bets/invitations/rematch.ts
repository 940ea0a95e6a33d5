import { eq, sql } from "drizzle-orm";
import { isPresent, toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import { limits } from "../../contract/limits.ts";
import type { RematchInvitees } from "../../contract/schemas/invitations.ts";
import { areFriends, eitherBlocked } from "../../friends/relations.ts";
import { type Db, rowsOf } from "../../platform/database/database.ts";
import { forbidden } from "../../platform/errors.ts";
import { betNamed } from "../lifecycle/locked-bet.ts";
import { noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import { isInBet } from "./invite.ts";

/** No more than one call can invite, so that one player in a crowded bet cannot notify thousands with a press. */
export async function listRematchInvitees(db: Db, userId: string, idOrCode: string): Promise<RematchInvitees> {
  const [bet] = await db
    .select({ id: bets.id, creatorId: bets.creatorId, hadPart: isInBet })
    .from(bets)
    .innerJoin(users, eq(users.id, userId))
    .where(betNamed(idOrCode));
  if (!bet) throw noSuchBet();
  if (!bet.hadPart) throw forbidden("Only someone who made or joined this bet can start a rematch.");
  const rows = await rowsOf<{ id: string; name: string; total: number }>(
    db,
    sql`select id, name, count(*) over ()::int as total
      from users join (
        select user_id as id, place from participants where bet_id = ${bet.id} and user_id <> ${bet.creatorId}
        union all select ${bet.creatorId}, 0) players using (id)
      where id <> ${userId} and ${isPresent} and not ${eitherBlocked(userId, users.id)}
      order by ${areFriends(userId, users.id)} desc, place limit ${limits.pageSize}`,
  );
  return { people: rows.map(toPerson), total: rows[0]?.total ?? 0 };
}
