import { and, arrayContains, desc, eq, type SQL, sql } from "drizzle-orm";
import { toPerson } from "../accounts/people.ts";
import { searchKeysForQuery } from "../accounts/search-keys.ts";
import { users } from "../accounts/tables.ts";
import { limits } from "../contract/limits.ts";
import type { MemberList, MembersQuery } from "../contract/schemas/groups.ts";
import type { GroupRole } from "../contract/vocabulary.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { conflict, invalid, notFound, Refusal } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { claimKey, recordEffect } from "../platform/idempotency.ts";
import { hint } from "../platform/live/hints.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { isBarredFrom, namedGroup, requireMember, requireOrganiser, requireVisibleGroup, roleIn } from "./access.ts";
import { changeGroup, eraseGroup, lockGroup, memberIds } from "./manage.ts";
import { invitedTo, noSuchInvitation } from "./read.ts";
import { groupBars, groupMembers, groups } from "./tables.ts";

const isOrganiser = eq(groupMembers.role, "organiser");

const membership = (groupId: string, userId: string): SQL | undefined =>
  and(eq(groupMembers.groupId, groupId), eq(groupMembers.userId, userId));

const barredFromGroup = (): Refusal =>
  new Refusal(403, "barred_from_group", "An organiser has barred you from this group.");

const notAMember = (): Refusal => notFound("That person is not in this group.");

const placeIn = async (db: Db, groupId: string, userId: string) =>
  onlyRow(
    await db
      .select({ group: groups, role: roleIn(groupId, userId), isBarred: isBarredFrom(groupId, userId) })
      .from(groups)
      .where(eq(groups.id, groupId)),
  );

/** The one way to become a member, for a group that is locked. It does nothing to someone who is one. */
export async function addMember(tx: Db, groupId: string, userId: string): Promise<void> {
  const { role, isBarred } = await placeIn(tx, groupId, userId);
  if (role) return;
  if (isBarred) throw barredFromGroup();
  if ((await tx.$count(groupMembers, eq(groupMembers.groupId, groupId))) >= limits.groupMembers) {
    throw conflict(
      "group_full",
      `This group is full: it can have ${limits.groupMembers.toLocaleString("en-US")} members.`,
    );
  }
  await tx.insert(groupMembers).values({ groupId, userId, role: "member" });
  await hint(tx, [userId, ...(await memberIds(tx, groupId, isOrganiser))]);
}

/** Returns the group's id. */
export function joinGroup({ deps, caller, idempotency }: Action, inviteCode: string): Promise<string> {
  return deps.db.transaction(async (tx) => {
    const earlier = await claimKey(tx, idempotency, inviteCode);
    if (earlier) return earlier;
    const group = await lockGroup(tx, invitedTo(inviteCode));
    if (!group) throw noSuchInvitation();
    await addMember(tx, group.id, caller.userId);
    await recordEffect(tx, idempotency, group.id);
    return group.id;
  });
}

/** Comes first in the transaction that joins one of a group's bets. In a public group, it makes the player a member. */
export async function admitToBetIn(tx: Db, groupId: string, userId: string): Promise<void> {
  const { group, role, isBarred } = await placeIn(tx, groupId, userId);
  if (role) return;
  if (isBarred) throw barredFromGroup();
  if (group.membersOnly) throw new Refusal(403, "members_only", "Only the group's members can join this bet.");
  if (group.isPublic && (await lockGroup(tx, namedGroup(groupId)))?.isPublic) await addMember(tx, groupId, userId);
}

/** With no organiser left, the longest-standing member takes over. With no member left, the group ends. */
async function keepAnOrganiser(tx: Db, groupId: string): Promise<void> {
  const [first] = await tx
    .select()
    .from(groupMembers)
    .where(eq(groupMembers.groupId, groupId))
    .orderBy(desc(isOrganiser), groupMembers.joinedAt, groupMembers.userId)
    .limit(1);
  if (!first) return eraseGroup(tx, groupId);
  await tx.update(groupMembers).set({ role: "organiser" }).where(membership(groupId, first.userId));
  await hint(tx, await memberIds(tx, groupId, isOrganiser));
}

/** For a group that is locked. False if they were no member. */
export async function dropMember(tx: Db, groupId: string, userId: string): Promise<boolean> {
  const dropped = await tx.delete(groupMembers).where(membership(groupId, userId)).returning();
  await keepAnOrganiser(tx, groupId);
  await hint(tx, [userId]);
  return dropped.length > 0;
}

export const removeMember = (action: Action, idOrCode: string, userId: string): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    if (userId !== action.caller.userId) requireOrganiser(group, "remove a member");
    if (!(await dropMember(tx, group.id, userId))) throw notAMember();
  });

export const barMember = (action: Action, idOrCode: string, userId: string): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    requireOrganiser(group, "bar someone");
    if (userId === action.caller.userId) throw invalid("userId", "You cannot bar yourself. Leave the group instead.");
    if ((await tx.$count(users, and(eq(users.id, userId), sql`deleted_at is null`))) === 0) throw notAMember();
    await dropMember(tx, group.id, userId);
    await tx.insert(groupBars).values({ groupId: group.id, userId }).onConflictDoNothing();
  });

export const unbarMember = (action: Action, idOrCode: string, userId: string): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    requireOrganiser(group, "let someone back in");
    await tx.delete(groupBars).where(and(eq(groupBars.groupId, group.id), eq(groupBars.userId, userId)));
  });

export const changeRole = (action: Action, idOrCode: string, userId: string, role: GroupRole): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    requireOrganiser(group, "change roles");
    const changed = await tx.update(groupMembers).set({ role }).where(membership(group.id, userId)).returning();
    if (changed.length === 0) throw notAMember();
    if ((await memberIds(tx, group.id, isOrganiser)).length === 0) {
      throw conflict("last_organiser", "A group needs an organiser. Make someone else one first.");
    }
    await hint(tx, [userId]);
  });

export const muteGroup = (action: Action, idOrCode: string, muted: boolean): Promise<undefined> =>
  changeGroup(action, idOrCode, async (tx, group) => {
    requireMember(group, "mute it");
    await tx.update(groupMembers).set({ muted }).where(membership(group.id, action.caller.userId));
  });

export async function listMembers(
  db: Db,
  viewerId: string,
  idOrCode: string,
  query: MembersQuery,
): Promise<MemberList> {
  const group = await requireVisibleGroup(db, viewerId, idOrCode);
  requireMember(group, "see who is in it");
  const keys = searchKeysForQuery(query.search ?? "").partly;
  const isFound =
    keys.length > 0
      ? sql`exists (select from users where users.id = ${groupMembers.userId} and ${arrayContains(users.searchKeys, keys)})`
      : undefined;
  const wanted = and(eq(groupMembers.groupId, group.id), isFound);
  const named = { id: users.id, name: users.name };
  const [members, total, barred] = await Promise.all([
    db
      .select({ ...named, role: groupMembers.role, joinedAt: groupMembers.joinedAt })
      .from(groupMembers)
      .innerJoin(users, eq(users.id, groupMembers.userId))
      .where(wanted)
      .orderBy(desc(isOrganiser), groupMembers.joinedAt, users.id)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(groupMembers, wanted),
    group.role === "organiser"
      ? db
          .select(named)
          .from(groupBars)
          .innerJoin(users, eq(users.id, groupBars.userId))
          .where(eq(groupBars.groupId, group.id))
      : [],
  ]);
  return {
    members: members.map((row) => ({ ...toPerson(row), role: row.role, joinedAt: row.joinedAt.toISOString() })),
    barred: barred.map(toPerson),
    ...pageOf(query, total),
  };
}
