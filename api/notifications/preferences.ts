import { eq, type SQL, sql } from "drizzle-orm";
import type { NotificationPreferences, PreferenceChanges } from "../contract/schemas/notifications.ts";
import { type NotificationKind, type NotificationTopic, notificationTopics } from "../contract/vocabulary.ts";
import type { Db } from "../platform/database/database.ts";
import { type Channel, notificationSwitches } from "./tables.ts";

/** Chat platforms allow direct messages only to people who have asked for them. */
const defaults: Record<Channel, boolean> = { mail: true, chat: false, push: true };

/** A busy bet would flood its creator with joins and comments. */
const defaultsOf = (topic: NotificationTopic): Record<Channel, boolean> =>
  topic === "activity" ? { mail: false, chat: false, push: false } : { ...defaults };

/** A kind that needs no action and moves no money has no topic, and appears only in the inbox. */
const topicOf: Record<NotificationKind, NotificationTopic | null> = {
  invited: "invited",
  friend_request: "friendRequest",
  friend_added: null,
  needs_ruling: "needsRuling",
  postponed: "postponed",
  result: "result",
  taken_back: "result",
  dispute: "dispute",
  vote_needed: "dispute",
  verdict: "verdict",
  refund: "refund",
  webhook_off: null,
  reported: null,
  name_removed: null,
  challenged: "invited",
  challenge_accepted: "invited",
  named_judge: "invited",
  judge_left: null,
  reopened: "postponed",
  group_bet: "groupBet",
  picks_due: "closingSoon",
  questions_added: "groupBet",
  question_moved: "postponed",
  repeat_stopped: null,
  closing_soon: "closingSoon",
  joined: "activity",
  commented: "activity",
};

/** Whether this kind goes to this person on this channel, as a condition for a query. */
export function isSubscribed(userId: SQL, kind: NotificationKind, channel: Channel): SQL {
  const isOn = (topic: NotificationTopic): SQL => sql`coalesce((select s.is_on from notification_switches s
    where s.user_id = ${userId} and s.topic = ${topic} and s.channel = ${channel}), ${defaultsOf(topic)[channel]})`;
  // Too rare for a switch of their own, and too important for the inbox alone, these go wherever anything else does.
  if (kind === "webhook_off" || kind === "reported") return sql`(${sql.join(notificationTopics.map(isOn), sql` or `)})`;
  const topic = topicOf[kind];
  return topic ? isOn(topic) : sql`false`;
}

export async function readPreferences(db: Db, userId: string): Promise<NotificationPreferences> {
  const preferences = Object.fromEntries(
    notificationTopics.map((topic) => [topic, defaultsOf(topic)]),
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
