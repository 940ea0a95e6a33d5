import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import { users } from "../accounts/tables.ts";
import { bets } from "../bets/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { Notification } from "../contract/schemas/notifications.ts";
import type { Db } from "../platform/database/database.ts";
import { hint } from "../platform/live/hints.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { notifications } from "./tables.ts";
import { wordings } from "./wording.ts";

export type WordedNotification = Notification & { userId: string; advice: string; awaitsAnswer?: boolean };

/** Returns one page of rows, newest first. */
export async function readNotifications(db: Db, wanted: SQL, page: PageQuery): Promise<WordedNotification[]> {
  const rows = await db
    .select({
      row: notifications,
      actor: users.name,
      question: bets.question,
      bet: { id: bets.id, cancelCause: bets.cancelCause, cancelReason: bets.cancelReason, finalAt: bets.finalAt },
    })
    .from(notifications)
    .leftJoin(users, eq(users.id, notifications.actorId))
    .leftJoin(bets, eq(bets.id, notifications.betId))
    .where(wanted)
    .orderBy(desc(notifications.sequence))
    .limit(page.limit)
    .offset(offsetOf(page));
  return rows.map(({ row, actor, question, bet }) => {
    const { id, userId, kind, betId, read, createdAt } = row;
    const wording = wordings[kind]({ ...row, bet, actor: actor ?? "Someone" });
    return { ...wording, id, userId, kind, betId, question, read, createdAt: createdAt.toISOString() };
  });
}

const unreadBy = (userId: string): SQL | undefined =>
  and(eq(notifications.userId, userId), eq(notifications.read, false));

export const countUnread = async (db: Db, userId: string): Promise<number> =>
  db.$count(notifications, unreadBy(userId));

export async function readInbox(db: Db, userId: string, page: PageQuery): Promise<Answer<"GET /notifications">> {
  const own = eq(notifications.userId, userId);
  const [rows, total, unread] = await Promise.all([
    readNotifications(db, own, page),
    db.$count(notifications, own),
    countUnread(db, userId),
  ]);
  return {
    notifications: rows.map(({ userId: _, advice: __, awaitsAnswer: ___, ...shown }) => shown),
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
