import { and, eq, inArray, sql } from "drizzle-orm";
import type { Merge } from "../accounts/personal-data.ts";
import type { OwnData } from "../contract/schemas/personal-data.ts";
import type { Db } from "../platform/database/database.ts";
import { isBarredFrom } from "./access.ts";
import { dropMember } from "./members.ts";
import { groupBars, groupMembers, groups, seasonMembers, seasons } from "./tables.ts";

async function lockGroupsOf(tx: Db, userIds: string[]): Promise<string[]> {
  const theirs = tx
    .select({ id: groupMembers.groupId })
    .from(groupMembers)
    .where(inArray(groupMembers.userId, userIds));
  const locked = await tx
    .select({ id: groups.id })
    .from(groups)
    .where(inArray(groups.id, theirs))
    .orderBy(groups.id)
    .for("no key update");
  return locked.map(({ id }) => id);
}

export async function eraseMembershipsOf(tx: Db, userId: string): Promise<void> {
  for (const groupId of await lockGroupsOf(tx, [userId])) await dropMember(tx, groupId, userId);
  for (const table of [groupBars, seasonMembers]) await tx.delete(table).where(eq(table.userId, userId));
}

/** The joined account has the higher role and the longer standing. A bar on either account holds for it. */
export async function mergeMemberships(tx: Db, { from, into }: Merge): Promise<void> {
  await lockGroupsOf(tx, [from, into]);
  await tx.execute(sql`
    with moved as (delete from group_members where user_id = ${from} returning *)
    insert into group_members as kept (group_id, user_id, role, muted, joined_at)
    select group_id, ${into}, role, muted, joined_at from moved
    on conflict (group_id, user_id) do update set joined_at = least(kept.joined_at, excluded.joined_at),
      role = case when excluded.role = 'organiser' then excluded.role else kept.role end`);
  for (const [table, column] of [
    [groupBars, sql`group_id`],
    [seasonMembers, sql`season_id`],
  ]) {
    await tx.execute(sql`with moved as (delete from ${table} where user_id = ${from} returning *)
      insert into ${table} (${column}, user_id) select ${column}, ${into} from moved on conflict do nothing`);
  }
  const barred = await tx
    .select()
    .from(groupMembers)
    .where(and(eq(groupMembers.userId, into), isBarredFrom(groupMembers.groupId, into)));
  for (const { groupId } of barred) await dropMember(tx, groupId, into);
}

export async function exportMemberships(db: Db, userId: string): Promise<Pick<OwnData, "groups" | "seasons">> {
  const { role, muted, joinedAt } = groupMembers;
  const joined = await db
    .select({ id: groups.id, name: groups.name, role, muted, joinedAt })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(eq(groupMembers.userId, userId))
    .orderBy(joinedAt);
  return {
    groups: joined.map((row) => ({ ...row, joinedAt: row.joinedAt.toISOString() })),
    seasons: await db
      .select({ group: groups.name, name: seasons.name })
      .from(seasonMembers)
      .innerJoin(seasons, eq(seasons.id, seasonMembers.seasonId))
      .innerJoin(groups, eq(groups.id, seasons.groupId))
      .where(eq(seasonMembers.userId, userId))
      .orderBy(seasons.startedAt),
  };
}
