import { and, eq, type SQL, sql } from "drizzle-orm";
import type { GroupEdit, NewGroup } from "../contract/schemas/groups.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict, invalid } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { claimKey } from "../platform/idempotency.ts";
import { newId, randomCode } from "../platform/ids.ts";
import { hint } from "../platform/live/hints.ts";
import { type GroupWithRole, namedGroup, requireOrganiser, requireVisibleGroup } from "./access.ts";
import { type GroupRow, groupBars, groupMembers, groups, seasonMembers, seasons } from "./tables.ts";

/* Founding, changing and deleting a group. */

const CODE_LENGTH = 12;
const INVITE_CODE_LENGTH = 16;

/** Changes to one group and its members take turns. Lock it before any bet or wallet. */
export async function lockGroup(tx: Db, which: SQL | undefined): Promise<GroupRow | undefined> {
  const [group] = await tx.select().from(groups).where(which).for("no key update");
  return group;
}

/** Runs a change that a person asks for. A repeated call changes nothing. */
export function changeGroup(
  { deps, caller, idempotency }: Action,
  idOrCode: string,
  decide: (tx: Db, group: GroupWithRole) => Promise<unknown>,
): Promise<undefined> {
  return deps.db.transaction(async (tx): Promise<undefined> => {
    if (await claimKey(tx, idempotency, idOrCode)) return;
    await lockGroup(tx, namedGroup(idOrCode));
    await decide(tx, await requireVisibleGroup(tx, caller.userId, idOrCode));
    await hint(tx, [caller.userId]);
  });
}

export async function memberIds(db: Db, groupId: string, which?: SQL): Promise<string[]> {
  const rows = await db
    .select({ id: groupMembers.userId })
    .from(groupMembers)
    .where(and(eq(groupMembers.groupId, groupId), which));
  return rows.map(({ id }) => id);
}

function requireNotBoth({ isPublic, membersOnly }: GroupEdit): void {
  if (isPublic && membersOnly) throw invalid("isPublic", "A group cannot be both public and for members only.");
}

/** Returns the group's id. */
export async function insertGroup(tx: Db, founderId: string, group: NewGroup, id = newId("grp")): Promise<string> {
  requireNotBoth(group);
  await tx
    .insert(groups)
    .values({ ...group, id, code: randomCode(CODE_LENGTH), inviteCode: randomCode(INVITE_CODE_LENGTH) });
  await tx.insert(groupMembers).values({ groupId: id, userId: founderId, role: "organiser" });
  await tx.insert(seasons).values({ id: newId("ssn"), groupId: id, name: "Season 1" });
  await hint(tx, [founderId]);
  return id;
}

export function foundGroup({ deps, caller, idempotency }: Action, group: NewGroup): Promise<string> {
  const id = newId("grp");
  return deps.db.transaction(
    async (tx) => (await claimKey(tx, idempotency, id)) ?? insertGroup(tx, caller.userId, group, id),
  );
}

/** Whether any of a group's tables, those of ended seasons included, lists someone besides this person. */
async function namesOthers(db: Db, groupId: string, userId: string): Promise<boolean> {
  const listed = sql`(select user_id from group_members where group_id = ${groupId} union all
    select user_id from season_members join seasons on seasons.id = season_id where group_id = ${groupId}) listed`;
  return (await db.$count(listed, sql`user_id <> ${userId}`)) > 0;
}

export const editGroup = (action: Action, idOrCode: string, edit: GroupEdit): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    requireOrganiser(group, "change it");
    requireNotBoth({ ...group, ...edit });
    if (edit.isPublic && !group.isPublic && (await namesOthers(tx, group.id, action.caller.userId))) {
      const why = "Others joined this group while it was private, so it cannot be made public. Found a new one.";
      throw conflict("has_members", why, "isPublic");
    }
    await tx
      .update(groups)
      .set({ name: group.name, ...edit })
      .where(eq(groups.id, group.id));
    await hint(tx, await memberIds(tx, group.id));
  });

export const replaceInvitation = (action: Action, idOrCode: string): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    requireOrganiser(group, "replace its link");
    await tx
      .update(groups)
      .set({ inviteCode: randomCode(INVITE_CODE_LENGTH) })
      .where(eq(groups.id, group.id));
    await hint(tx, await memberIds(tx, group.id, eq(groupMembers.role, "organiser")));
  });

/** Erases a locked group's words and people. Its bets go on for their players. */
export async function eraseGroup(tx: Db, groupId: string): Promise<void> {
  await hint(tx, await memberIds(tx, groupId));
  for (const table of [groupMembers, groupBars]) await tx.delete(table).where(eq(table.groupId, groupId));
  const erased = await tx.update(seasons).set({ name: "" }).where(eq(seasons.groupId, groupId)).returning();
  for (const { id } of erased) await tx.delete(seasonMembers).where(eq(seasonMembers.seasonId, id));
  await tx.update(groups).set({ name: "", isPublic: false, deletedAt: dbNow }).where(eq(groups.id, groupId));
}

export const deleteGroup = (action: Action, idOrCode: string): Promise<undefined> =>
  changeGroup(action, idOrCode, (tx, group) => {
    requireOrganiser(group, "delete it");
    return eraseGroup(tx, group.id);
  });
