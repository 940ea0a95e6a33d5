import { and, eq } from "drizzle-orm";
import { isActiveUser, lockPerson, readUndeletedPerson } from "../accounts/people.ts";
import { users } from "../accounts/tables.ts";
import { readCommentPermissions } from "../bets/comments/read.ts";
import { comments } from "../bets/comments/tables.ts";
import { limits } from "../contract/limits.ts";
import type { NewReport } from "../contract/schemas/host.ts";
import type { Db } from "../platform/database/database.ts";
import { conflict, forbidden, notFound, type Refusal } from "../platform/errors.ts";
import type { Action } from "../platform/http/call.ts";
import { logAction } from "./log.ts";
import { type Queued, readQueue } from "./report-queue.ts";
import { reportSubject, reports } from "./tables.ts";
import { takeDownBet, takeDownComment, takeDownName } from "./take-down.ts";

type Subject = { authorId: string } & ({ betId: string } | { commentId: string } | { personId: string });

/** A report shows its subject to the host, so people can report only what they may read themselves. */
async function findSubject(tx: Db, readerId: string, { kind, id }: NewReport): Promise<Subject> {
  if (kind === "name") return { authorId: (await readUndeletedPerson(tx, id)).id, personId: id };
  if (kind === "bet") {
    const { betId, creatorId, isTakenDown } = await readCommentPermissions(tx, id, readerId);
    if (isTakenDown) throw conflict("bet_closed", "The host has already taken this bet down.");
    return { authorId: creatorId, betId };
  }
  const isPosted = and(eq(comments.id, id), eq(comments.kind, "comment"), eq(comments.deleted, false));
  const [comment] = await tx.select().from(comments).where(isPosted).for("key share");
  if (!comment) throw notFound("There is no such comment. It may have been deleted already.");
  await readCommentPermissions(tx, comment.betId, readerId);
  return { authorId: comment.authorId, commentId: id };
}

/** Hosts hear of the first report about something, and not of the others. A person's second one replaces their first. */
export const fileReport = ({ deps, caller }: Action, report: NewReport): Promise<void> =>
  deps.db.transaction(async (tx) => {
    const reporterId = caller.userId;
    await lockPerson(tx, reporterId);
    const { authorId, ...subject } = await findSubject(tx, reporterId, report);
    if (authorId === reporterId) throw forbidden(`That is your own ${report.kind}.`);

    const isAboutIt = eq(reportSubject, "betId" in subject ? subject.betId : report.id);
    const isTheirs = eq(reports.reporterId, reporterId);
    const isNews = (await tx.$count(reports, isAboutIt)) === 0;
    await tx.delete(reports).where(and(isTheirs, isAboutIt));
    if ((await tx.$count(reports, isTheirs)) >= limits.waitingReports) {
      const message = `${limits.waitingReports} reports of yours are waiting for the host. Send more once those are handled.`;
      throw conflict("too_many_reports", message);
    }
    await tx.insert(reports).values({ reporterId, ...subject, reason: report.reason ?? "" });
    if (!isNews) return;
    const hosts = await tx
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.isHost, true), isActiveUser));
    await deps.notify(tx, { kind: "reported", to: hosts.map(({ id }) => id).filter((id) => id !== reporterId) });
  });

const alreadyHandled = (): Refusal => notFound("There is no such report. It may have been handled already.");

async function findReported(db: Db, id: string): Promise<Queued> {
  const [item] = await readQueue(db, { page: 1, limit: 1 }, id);
  if (!item) throw alreadyHandled();
  return item;
}

export async function takeDownReported({ deps, caller }: Action, id: string): Promise<void> {
  const { kind } = await findReported(deps.db, id);
  await { bet: takeDownBet, comment: takeDownComment, name: takeDownName }[kind](deps, caller.userId, id);
}

export const dismissReports = ({ deps, caller }: Action, id: string): Promise<void> =>
  deps.db.transaction(async (tx) => {
    const { authorId, betId } = await findReported(tx, id);
    const closed = await tx.delete(reports).where(eq(reportSubject, id)).returning();
    if (closed.length === 0) throw alreadyHandled();
    await logAction(tx, caller.userId, "report_dismissed", { personId: authorId, betId: betId ?? undefined });
  });
