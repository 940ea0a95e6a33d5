import { eq, or, sql } from "drizzle-orm";
import { afterMerge, type Merge } from "../accounts/personal-data.ts";
import type { OwnData } from "../contract/schemas/personal-data.ts";
import type { Db } from "../platform/database/database.ts";
import { hostLog, reportSubject, reports } from "./tables.ts";

/** Where the merge would leave one person with two reports about one thing, the earlier is kept. */
export async function mergeReportsAndLog(tx: Db, merge: Merge): Promise<void> {
  const [reporterId, personId] = [afterMerge(merge, "reporter_id"), afterMerge(merge, "person_id")];
  const both = [merge.from, merge.into];
  await tx.execute(sql`delete from reports where ctid in (select ctid from (
      select ctid, row_number() over (partition by ${reporterId}, bet_id, comment_id, ${personId} order by created_at) as n
      from reports where reporter_id in ${both} or person_id in ${both}) ranked where n > 1)`);
  await tx
    .update(reports)
    .set({ reporterId, personId })
    .where(or(eq(reports.reporterId, merge.from), eq(reports.personId, merge.from)));
  await tx
    .update(hostLog)
    .set({ hostId: afterMerge(merge, "host_id"), personId })
    .where(or(eq(hostLog.hostId, merge.from), eq(hostLog.personId, merge.from)));
}

/** The log stays. It holds only ids, which now lead to an emptied account. */
export async function eraseReportsOf(tx: Db, userId: string): Promise<void> {
  await tx.delete(reports).where(or(eq(reports.reporterId, userId), eq(reports.personId, userId)));
}

export async function exportReportsAndLog(db: Db, userId: string): Promise<Pick<OwnData, "reports" | "hostLog">> {
  const filed = await db
    .select({ about: reportSubject, reason: reports.reason, at: reports.createdAt })
    .from(reports)
    .where(eq(reports.reporterId, userId))
    .orderBy(reports.createdAt);
  // A dismissal changed nothing of theirs, and would tell them that they were reported.
  const wasDoneToThem = sql`${hostLog.personId} = ${userId} and ${hostLog.action} <> 'report_dismissed'`;
  const logged = await db
    .select()
    .from(hostLog)
    .where(or(eq(hostLog.hostId, userId), wasDoneToThem))
    .orderBy(hostLog.place);
  return {
    reports: filed.map((report) => ({ ...report, at: report.at.toISOString() })),
    hostLog: logged.map(({ action, hostId, createdAt }) => ({
      action,
      byYou: hostId === userId,
      at: createdAt.toISOString(),
    })),
  };
}
