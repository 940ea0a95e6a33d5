import { and, eq } from "drizzle-orm";
import { findOrCreatePerson } from "../accounts/identities.ts";
import { readOwnUser } from "../accounts/own-user.ts";
import { changeProfile, invitationNeeded } from "../accounts/people.ts";
import { startSession } from "../accounts/sessions/sessions.ts";
import type { Answer, Parsed } from "../contract/endpoints.ts";
import type { ChatPerson } from "../contract/schemas/chat.ts";
import { CHAT_SPACE_ID } from "../platform/bot-settings.ts";
import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import type { Settings } from "../platform/settings.ts";
import { admitByChannel } from "./channels.ts";
import { chatMembers } from "./tables.ts";

/**
 * A Slack user's id is unique only within their own workspace, so the subject names both. Someone who has been seen
 * before keeps the subject that they had there, even if it names another workspace, since their account hangs on it.
 */
async function subjectOf(db: Db, { platform, spaceId, userId, homeSpaceId = spaceId }: ChatPerson): Promise<string> {
  if (platform !== "slack") return userId;
  const namesakes = await db
    .select()
    .from(chatMembers)
    .where(and(eq(chatMembers.platform, platform), eq(chatMembers.platformUserId, userId)))
    .orderBy(chatMembers.spaceId);
  const known =
    namesakes.find((member) => member.spaceId === spaceId) ??
    namesakes.find((member) => member.spaceId === homeSpaceId) ??
    namesakes.find((member) => member.homeSpaceId === homeSpaceId);
  return known?.subject ?? `${homeSpaceId}:${userId}`;
}

type SessionRequest = Parsed<"POST /chat/sessions", "body">;

/** Anyone can add a bot to a space of their own, so having the bot is not the host's approval. */
async function admitNewcomer(settings: Settings, { platform, spaceId, name }: SessionRequest): Promise<void> {
  // Socket Mode serves only the workspace whose token the host has set.
  const isHostsWorkspace = platform === "slack" && settings.slack?.mode === "socket";
  if (!settings.inviteOnly || isHostsWorkspace || settings.chatSpaces.includes(spaceId)) return;
  const advice = CHAT_SPACE_ID.test(spaceId)
    ? `Ask its host to approve this ${platform === "slack" ? "workspace" : "server"}, by adding ${spaceId} to CHAT_SPACES.`
    : "Start in a server that its host has approved.";
  throw invitationNeeded(`This Potluck is by invitation, and ${name} has no account yet. ${advice}`);
}

/**
 * Exchanges a chat identity for a session, which is the only way for the service token to act as a user. The session's
 * label is that identity: the platform and the subject, separated by a space.
 */
export async function exchangeIdentity(deps: Deps, person: SessionRequest): Promise<Answer<"POST /chat/sessions">> {
  const { db } = deps;
  const { platform, spaceId, homeSpaceId, name, timeZone = null, pressedIn } = person;
  const subject = await subjectOf(db, person);
  const seen = await db
    .select()
    .from(chatMembers)
    .where(and(eq(chatMembers.platform, platform), eq(chatMembers.subject, subject)));
  const userId = await findOrCreatePerson(deps, { provider: platform, subject }, { name, timeZone }, () =>
    admitNewcomer(deps.settings, person),
  );

  const here = seen.find((member) => member.spaceId === spaceId);
  const hasNewTimeZone = timeZone !== null && here?.timeZone !== timeZone;
  if (here?.name !== name || hasNewTimeZone || (homeSpaceId && here.homeSpaceId !== homeSpaceId)) {
    await db
      .insert(chatMembers)
      .values({ platform, spaceId, subject, platformUserId: person.userId, homeSpaceId, name, timeZone })
      .onConflictDoUpdate({
        target: [chatMembers.platform, chatMembers.subject, chatMembers.spaceId],
        set: { name, homeSpaceId, ...(timeZone && { timeZone }) },
      });
  }
  // The zone is copied only when the platform's changes, so that one the user chose lasts until they travel.
  if (hasNewTimeZone) await changeProfile(db, userId, { timeZone });

  const joinedGroup = pressedIn ? await admitByChannel(db, { platform, spaceId, channelId: pressedIn }, userId) : null;
  const token = await startSession(db, userId, "chat", `${platform} ${subject}`);
  return { token, user: await readOwnUser(deps, userId), isNew: seen.length === 0, joinedGroup };
}
