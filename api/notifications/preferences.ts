import { eq, type SQL, sql } from "drizzle-orm";
import type { NotificationPreferences, PreferenceChanges } from "../contract/schemas/notifications.ts";
import { type NotificationKind, type NotificationTopic, notificationTopics } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import { type Channel, notificationSwitches } from "./tables.ts";

/** Chat platforms allow direct messages only to people who have asked for them. */
const defaults: Record<Channel, boolean> = { mail: true, chat: false, push: true };

/** A kind that needs no action and moves no money has no topic, and appears only in the inbox. */
const topicOf: Record<NotificationKind, NotificationTopic | null> = {
  invited: "invited",
  friend_request: "friendRequest",
  friend_added: null,
  needs_ruling: "needsRuling",
  postponed: null,
  result: "result",
  taken_back: "result",
  dispute: "dispute",
  vote_needed: "dispute",
  verdict: "verdict",
  refund: "refund",
  webhook_off: null,
  challenged: "invited",
  challenge_accepted: "invited",
  named_judge: "invited",
  judge_left: null,
  reopened: null,
  group_bet: "invited",
  picks_due: "invited",
  questions_added: "invited",
  question_moved: null,
  repeat_stopped: null,
};

/** Whether this kind goes to this person on this channel, as a condition for a query. */
export function isSubscribed(userId: SQL, kind: NotificationKind, channel: Channel): SQL {
  // Whoever relies on a webhook may never open the inbox, and this is too rare to have a switch.
  if (kind === "webhook_off") return sql`${defaults[channel]}::boolean`;
  if (!topicOf[kind]) return sql`false`;
  return sql`coalesce((select s.is_on from notification_switches s
    where s.user_id = ${userId} and s.topic = ${topicOf[kind]} and s.channel = ${channel}), ${defaults[channel]})`;
}

export async function readPreferences(db: Db, userId: string): Promise<NotificationPreferences> {
  const preferences = Object.fromEntries(
    notificationTopics.map((topic) => [topic, { ...defaults }]),
  ) as NotificationPreferences;
  const changed = await db.select().from(notificationSwitches).where(eq(notificationSwitches.userId, userId));
  for (const { topic, channel, isOn } of changed) preferences[topic][channel] = isOn;
  return preferences;
}

export async function changePreferences(db: Db, userId: string, changes: PreferenceChanges): Promise<void> {
  const rows = notificationTopics.flatMap((topic) =>
    Object.entries(changes[topic] ?? {}).map(([channel, isOn]) => ({
      userId,
      topic,
      channel: channel as Channel,
      isOn,
    })),
  );
  if (rows.length === 0) return;
  const { userId: user, topic, channel } = notificationSwitches;
  await db
    .insert(notificationSwitches)
    .values(rows)
    .onConflictDoUpdate({ target: [user, topic, channel], set: { isOn: sql`excluded.is_on` } });
}
