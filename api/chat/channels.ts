import { and, eq, not, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Parsed } from "../contract/endpoints.ts";
import { CHAT_STANDINGS_ROWS, type Channel, type ChannelGroup, type Space } from "../contract/schemas/chat.ts";
import type { GroupTable } from "../contract/schemas/groups.ts";
import { isMembersOnly, namedGroup, requireOrganiser, requireVisibleGroup, roleIn } from "../groups/access.ts";
import { insertGroup, lockGroup } from "../groups/manage.ts";
import { addMember } from "../groups/members.ts";
import { requireSeason } from "../groups/seasons.ts";
import { groups } from "../groups/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict, Refusal } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { claimKey } from "../platform/idempotency.ts";
import { readingStandings, tableOfSeason } from "../standings/group-table.ts";
import { chatChannels, chatPosts } from "./tables.ts";

/* A channel that is tied to a group. */

type SpaceColumns = Record<keyof Space, PgColumn>;

export const inSpace = (table: SpaceColumns, { platform, spaceId }: Space): SQL | undefined =>
  and(eq(table.platform, platform), eq(table.spaceId, spaceId));

export const inChannel = (table: SpaceColumns & { channelId: PgColumn }, channel: Channel): SQL | undefined =>
  and(inSpace(table, channel), eq(table.channelId, channel.channelId));

const groupExists = sql`exists (select from groups g where g.id = chat_channels.group_id and g.deleted_at is null)`;

/** A condition on a row of `bets`. One that is for a group's members only is shown only in that group's channels. */
export const canShowIn = (channel: Channel): SQL<boolean> =>
  sql`(bets.group_id is null or not ${isMembersOnly(sql`bets.group_id`)}
    or bets.group_id in (select group_id from chat_channels where ${inChannel(chatChannels, channel)} and ${groupExists}))`;

export async function groupOfChannel(db: Db, channel: Channel, playerId?: string): Promise<ChannelGroup | null> {
  const { id, name, isPublic } = groups;
  const [group] = await db
    .select({ id, name, isPublic, role: roleIn(id, playerId ?? null) })
    .from(chatChannels)
    .innerJoin(groups, eq(id, chatChannels.groupId))
    .where(and(inChannel(chatChannels, channel), groupExists));
  return group ?? null;
}

async function requireGroupOf(db: Db, channel: Channel, playerId?: string): Promise<ChannelGroup> {
  const group = await groupOfChannel(db, channel, playerId);
  if (!group) throw conflict("no_group", "This channel has no group. Send /bet group to give it one.");
  return group;
}

/** Everyone in the channel may see it, since anyone there can join the group or post it. */
export const tableOfChannel = (db: Db, channel: Channel, playerId?: string): Promise<GroupTable> =>
  readingStandings(db, async (tx) => {
    const season = await requireSeason(tx, (await requireGroupOf(tx, channel)).id);
    return tableOfSeason(tx, season, playerId ?? null, { page: 1, limit: CHAT_STANDINGS_ROWS });
  });

/** Makes someone a member of the channel's group, and returns it if they were not one before. */
export async function admitByChannel(db: Db, channel: Channel, userId: string): Promise<ChannelGroup | null> {
  const group = await groupOfChannel(db, channel, userId);
  if (!group || group.role) return null;
  try {
    return await db.transaction(async (tx) => {
      if (!(await lockGroup(tx, namedGroup(group.id)))) return null;
      await addMember(tx, group.id, userId);
      return { ...group, role: "member" };
    });
  } catch (error) {
    // Someone who is barred, or finds the group full, stays an outsider, and can still do what outsiders can.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function tieChannel(
  { deps, caller: { userId }, idempotency }: Action,
  { group: wanted, ...channel }: Parsed<"POST /chat/me/tie", "body">,
): Promise<ChannelGroup> {
  return deps.db.transaction(async (tx) => {
    if (await claimKey(tx, idempotency, channel.channelId)) return requireGroupOf(tx, channel, userId);
    const groupId = "id" in wanted ? wanted.id : await insertGroup(tx, userId, wanted);
    await lockGroup(tx, namedGroup(groupId));
    const group = await requireVisibleGroup(tx, userId, groupId);
    requireOrganiser(group, "tie a channel to it");
    await tx.delete(chatChannels).where(and(inChannel(chatChannels, channel), not(groupExists)));
    const tied = await tx
      .insert(chatChannels)
      .values({ ...channel, groupId: group.id })
      .onConflictDoNothing()
      .returning();
    if (tied.length === 0) throw conflict("has_group", "This channel has a group already. Send /bet group to see it.");
    return requireGroupOf(tx, channel, userId);
  });
}

export async function forgetChannel(tx: Db, channel: Channel): Promise<void> {
  for (const table of [chatChannels, chatPosts]) await tx.delete(table).where(inChannel(table, channel));
}

export function untieChannel({ deps, caller, idempotency }: Action, channel: Channel): Promise<undefined> {
  return deps.db.transaction(async (tx): Promise<undefined> => {
    if (await claimKey(tx, idempotency, channel.channelId)) return;
    requireOrganiser(await requireGroupOf(tx, channel, caller.userId), "untie its channel");
    await forgetChannel(tx, channel);
  });
}
