import { and, desc, eq, inArray, not, type SQL, sql } from "drizzle-orm";
import { waitingGuestsOf } from "../accounts/linking/guest-merges.ts";
import { users } from "../accounts/tables.ts";
import { canRead } from "../bets/access.ts";
import { bets } from "../bets/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { Notification } from "../contract/schemas/notifications.ts";
import { notificationKinds } from "../contract/vocabulary.ts";
import { eitherBlocked } from "../friends/relations.ts";
import type { Db } from "../platform/database/database.ts";
import { hint } from "../platform/live/hints.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { notifications, personalKinds } from "./tables.ts";
import { type Wording, wordings } from "./wording.ts";

export type WordedNotification = Notification & Wording & { userId: string };

/** Leaves out what only messages need. */
export const forInbox = ({ userId, advice, outcome, awaitsAnswer, ...shown }: WordedNotification): Notification =>
  shown;

const isActorBlocked = eitherBlocked(notifications.userId, notifications.actorId);

/**
 * Notices about what someone did, such as invitations, are hidden while they come from across a block or from a suspended person, or lead to
 * a bet that the user may not read. The other kinds concern the user's own stake, so they are always shown.
 */
const isShown = sql`(not ${inArray(notifications.kind, personalKinds)} or (not ${isActorBlocked}
  and not exists (select from users a where a.id = ${notifications.actorId} and a.suspended_at is not null)
  and not exists (select from bets where bets.id = ${notifications.betId} and not ${canRead(notifications.userId)})))`;

/** Selects rows, newest first, for the inbox and messages alike. */
export const selectNotifications = (db: Db, wanted: SQL) =>
  db
    .select({
      row: notifications,
      actor: users.name,
      isCreatorBlocked: eitherBlocked(notifications.userId, bets.creatorId),
      question: bets.question,
      waitingGuest: sql<string | null>`(select g.name from guest_merges m join users g on g.id = m.guest_id
        where m.guest_id = notifications.user_id and m.confirmed)`,
      bet: {
        id: bets.id,
        cancelCause: bets.cancelCause,
        cancelReason: bets.cancelReason,
        finalAt: bets.finalAt,
        winnersAnswer: bets.winnersAnswer,
        judgeId: bets.judgeId,
      },
    })
    .from(notifications)
    .leftJoin(users, and(eq(users.id, notifications.actorId), not(isActorBlocked)))
    .leftJoin(bets, eq(bets.id, notifications.betId))
    .where(and(wanted, isShown))
    .orderBy(desc(notifications.sequence));

type Selected = Awaited<ReturnType<typeof selectNotifications>>[number];

/** It carries neither the name nor the words of someone across a block. */
export function toWorded({ row, actor, isCreatorBlocked, waitingGuest, ...about }: Selected): WordedNotification {
  const question = isCreatorBlocked ? null : about.question;
  const bet = about.bet && isCreatorBlocked ? { ...about.bet, cancelReason: null } : about.bet;
  const { id, userId, kind, betId, read, createdAt } = row;
  const wording = wordings[kind]({ ...row, bet, actor: actor ?? "Someone" });
  const kinds = { kind: notificationKinds.nearestFirst(kind), exactKind: kind };
  const asWhom = waitingGuest ? ` (as the guest ${waitingGuest})` : "";
  const [title, outcome] = [wording.title + asWhom, wording.outcome && wording.outcome + asWhom];
  return {
    ...wording,
    ...kinds,
    title,
    outcome,
    id,
    userId,
    betId,
    question,
    read,
    createdAt: createdAt.toISOString(),
  };
}

export async function readNotifications(db: Db, wanted: SQL, page: PageQuery): Promise<WordedNotification[]> {
  return (await selectNotifications(db, wanted).limit(page.limit).offset(offsetOf(page))).map(toWorded);
}

/** An inbox also holds what is sent to the guests who wait to be merged into its account. */
const inInboxOf = (userId: string): SQL =>
  sql`${notifications.userId} = any(array(select ${userId}::text union all ${waitingGuestsOf(userId)}))`;

const unreadBy = (userId: string): SQL | undefined => and(inInboxOf(userId), eq(notifications.read, false));

export const countUnread = async (db: Db, userId: string): Promise<number> =>
  db.$count(notifications, and(unreadBy(userId), isShown));

export async function readInbox(db: Db, userId: string, page: PageQuery): Promise<Answer<"GET /notifications">> {
  const own = inInboxOf(userId);
  const [rows, total, unread] = await Promise.all([
    readNotifications(db, own, page),
    db.$count(notifications, and(own, isShown)),
    countUnread(db, userId),
  ]);
  return {
    notifications: rows.map(forInbox),
    unread,
    ...pageOf(page, total),
  };
}

export async function markRead(db: Db, userId: string, ids: string[] | undefined): Promise<void> {
  await db
    .update(notifications)
    .set({ read: true })
    .where(and(unreadBy(userId), ids && inArray(notifications.id, ids)));
  await hint(db, [userId]);
}
