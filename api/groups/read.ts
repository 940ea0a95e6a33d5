import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Group, GroupInvitation, Season } from "../contract/schemas/groups.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { notFound, type Refusal } from "../platform/errors.ts";
import { canCreateIn, namedGroup, noSuchGroup, roleIn, seesLists } from "./access.ts";
import { groupMembers, groups, type SeasonRow, seasons } from "./tables.ts";

const memberCount = sql<number>`(select count(*)::int from group_members m where m.group_id = groups.id)`;

const openBets = sql<number>`(select count(*)::int from bets b
  where b.group_id = groups.id and b.status = 'active' and b.deadline > ${dbNow})`;

export const toSeason = ({ id, name, startedAt, endedAt }: SeasonRow): Season => ({
  id,
  name,
  startedAt: startedAt.toISOString(),
  endedAt: endedAt?.toISOString() ?? null,
});

async function readGroups({ db, settings }: Deps, viewerId: string | null, which: SQL | undefined): Promise<Group[]> {
  const rows = await db
    .select({ group: groups, own: groupMembers, season: seasons, memberCount, openBets })
    .from(groups)
    .innerJoin(seasons, and(eq(seasons.groupId, groups.id), isNull(seasons.endedAt)))
    .leftJoin(groupMembers, and(eq(groupMembers.groupId, groups.id), eq(groupMembers.userId, viewerId ?? "")))
    .where(which)
    .orderBy(desc(groupMembers.joinedAt), groups.id);
  return rows.map(({ group, own, season, ...counts }) => {
    const { inviteCode, deletedAt, createdAt, ...shown } = group;
    const role = own?.role ?? null;
    return {
      ...shown,
      ...counts,
      role,
      muted: own?.muted ?? false,
      canCreate: canCreateIn({ ...group, role }),
      inviteCode: role === "organiser" ? inviteCode : null,
      inviteUrl: role === "organiser" ? `${settings.publicUrl}/join/${inviteCode}` : null,
      season: toSeason(season),
      createdAt: createdAt.toISOString(),
    };
  });
}

export const listGroups = (deps: Deps, userId: string): Promise<Group[]> =>
  readGroups(deps, userId, eq(groupMembers.userId, userId));

/** A group that the viewer is in, or that is public. */
export async function findGroup(deps: Deps, viewerId: string | null, idOrCode: string): Promise<Group | undefined> {
  if (!seesLists(deps.settings, viewerId)) return undefined;
  const [group] = await readGroups(deps, viewerId, namedGroup(idOrCode));
  return group?.role || group?.isPublic ? group : undefined;
}

export async function readGroup(deps: Deps, viewerId: string | null, idOrCode: string): Promise<Group> {
  const group = await findGroup(deps, viewerId, idOrCode);
  if (!group) throw noSuchGroup();
  return group;
}

export const noSuchInvitation = (): Refusal =>
  notFound("This invitation is incomplete, or has been replaced. Ask an organiser for the group's link.");

export const invitedTo = (inviteCode: string): SQL | undefined =>
  and(eq(groups.inviteCode, inviteCode), isNull(groups.deletedAt));

export async function readInvitation(db: Db, viewerId: string | null, inviteCode: string): Promise<GroupInvitation> {
  const [found] = await db
    .select({
      name: groups.name,
      isPublic: groups.isPublic,
      memberCount,
      groupId: sql<string | null>`case when ${roleIn(sql`groups.id`, viewerId)} is not null then groups.id end`,
    })
    .from(groups)
    .where(invitedTo(inviteCode));
  if (!found) throw noSuchInvitation();
  return found;
}
