import { and, eq, isNull, sql } from "drizzle-orm";
import type { Season } from "../contract/schemas/groups.ts";
import { readClock } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { notFound } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { newId } from "../platform/ids.ts";
import { hint } from "../platform/live/hints.ts";
import { requireOrganiser } from "./access.ts";
import { changeGroup, memberIds } from "./manage.ts";
import { readGroup } from "./read.ts";
import { type SeasonRow, seasons } from "./tables.ts";

/** The current season, unless an id is given. */
export async function requireSeason(db: Db, groupId: string, seasonId?: string): Promise<SeasonRow> {
  const which = seasonId ? eq(seasons.id, seasonId) : isNull(seasons.endedAt);
  const [season] = await db
    .select()
    .from(seasons)
    .where(and(eq(seasons.groupId, groupId), which));
  if (!season) throw notFound("This group has no such season.");
  return season;
}

export async function startSeason(action: Action, idOrCode: string, name: string): Promise<Season> {
  await changeGroup(action, idOrCode, async (tx, group) => {
    requireOrganiser(group, "start a season");
    const [old, now] = [await requireSeason(tx, group.id), await readClock(tx)];
    await tx.update(seasons).set({ endedAt: now }).where(eq(seasons.id, old.id));
    await tx.execute(sql`insert into season_members (season_id, user_id)
      select ${old.id}, user_id from group_members where group_id = ${group.id}`);
    await tx.insert(seasons).values({ id: newId("ssn"), groupId: group.id, name, startedAt: now });
    await hint(tx, await memberIds(tx, group.id));
  });
  return (await readGroup(action.deps, action.caller.userId, idOrCode)).season;
}
