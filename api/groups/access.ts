import { and, eq, isNull, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { GroupRole } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import { forbidden, notFound, type Refusal } from "../platform/errors.ts";
import type { Caller } from "../platform/http/call.ts";
import type { Settings } from "../platform/settings.ts";
import { type GroupRow, groups } from "./tables.ts";

/** An id, or the column that holds it. */
type Id = string | SQLWrapper;

/** Null for an outsider. */
export const roleIn = (group: Id, user: Id | null): SQL<GroupRole | null> =>
  sql`(select m.role from group_members m where m.group_id = ${group} and m.user_id = ${user})`;

export const isMember = (group: Id, user: Id): SQL<boolean> => sql`(${roleIn(group, user)} is not null)`;

export const isBarredFrom = (group: Id, user: Id): SQL<boolean> =>
  sql`exists (select from group_bars gb where gb.group_id = ${group} and gb.user_id = ${user})`;

export const isMembersOnly = (group: Id): SQL<boolean> =>
  sql`exists (select from groups g where g.id = ${group} and g.members_only)`;

/** One answer for a group that is missing and one that the caller is outside of. */
export const noSuchGroup = (): Refusal =>
  notFound("There is no such group, or you are not in it. Ask an organiser for its invitation link.");

/** On a site that is by invitation, "public" means its players: a visitor is shown no group, and no list of bets. */
export const seesLists = ({ inviteOnly }: Settings, viewerId: string | null): boolean =>
  viewerId !== null || !inviteOnly;

/** Who is reading one of a group's lists. A visitor who may see none is answered as for a private group. */
export function groupReader(settings: Settings, caller: Caller | null): string | null {
  const viewerId = caller?.userId ?? null;
  if (!seesLists(settings, viewerId)) throw noSuchGroup();
  return viewerId;
}

export const namedGroup = (idOrCode: string): SQL | undefined =>
  and(or(eq(groups.id, idOrCode), eq(groups.code, idOrCode)), isNull(groups.deletedAt));

export type GroupWithRole = GroupRow & { role: GroupRole | null };

/** A group that the viewer is in, or that is public. */
export async function requireVisibleGroup(db: Db, viewerId: string | null, idOrCode: string): Promise<GroupWithRole> {
  const [found] = await db
    .select({ group: groups, role: roleIn(sql`groups.id`, viewerId) })
    .from(groups)
    .where(namedGroup(idOrCode));
  if (!found || !(found.role || found.group.isPublic)) throw noSuchGroup();
  return { ...found.group, role: found.role };
}

export function requireMember({ role }: GroupWithRole, verb: string): void {
  if (!role) throw forbidden(`Only the group's members can ${verb}.`);
}

export function requireOrganiser({ role }: Pick<GroupWithRole, "role">, verb: string): void {
  if (role !== "organiser") throw forbidden(`Only the group's organisers can ${verb}.`);
}

export const canCreateIn = ({ role, onlyOrganisersCreate }: GroupWithRole): boolean =>
  role === "organiser" || (role === "member" && !onlyOrganisersCreate);
