import { eq } from "drizzle-orm";
import { identitiesOf } from "../../accounts/identities.ts";
import { readOwnUser } from "../../accounts/own-user.ts";
import { readPerson } from "../../accounts/people.ts";
import { listApiKeys } from "../../accounts/sessions/api-keys.ts";
import { listSessions } from "../../accounts/sessions/sessions.ts";
import { exportComments } from "../../bets/comments/personal-data.ts";
import { membershipsOf } from "../../chat/personal-data.ts";
import type { ExportQuery, OwnData } from "../../contract/schemas/personal-data.ts";
import { exportMemberships } from "../../groups/personal-data.ts";
import { exportReportsAndLog } from "../../host/personal-data.ts";
import { forInbox, readNotifications } from "../../notifications/inbox.ts";
import { readPreferences } from "../../notifications/preferences.ts";
import { exportSubscriptions } from "../../notifications/push/subscriptions.ts";
import { notifications } from "../../notifications/tables.ts";
import { readClock } from "../../platform/database/clock.ts";
import { inSnapshot } from "../../platform/database/database.ts";
import type { Action } from "../../platform/http/call.ts";
import { readTransactions } from "../../wallet/history.ts";
import { listWebhooks } from "../../webhooks/manage.ts";
import { listMerges } from "../linking/guests.ts";
import { exportBets } from "./export-bets.ts";
import { exportRelations } from "./export-relations.ts";
import { transactionsCsv } from "./transactions-csv.ts";

const EVERY_ROW = { page: 1, limit: Number.MAX_SAFE_INTEGER };

/** Every table that refers to a user needs a part here, and `coverage.test.ts` fails until it has one. */
async function readOwnData({ deps, caller }: Action, now: Date): Promise<OwnData> {
  const [{ db }, { userId }] = [deps, caller];
  const { lastActiveAt } = await readPerson(db, userId);
  const identities = await identitiesOf(db, userId);
  const inbox = await readNotifications(db, eq(notifications.userId, userId), EVERY_ROW);
  return {
    exportedAt: now.toISOString(),
    profile: { ...(await readOwnUser(deps, userId)), lastActiveAt: lastActiveAt.toISOString() },
    wallet: await deps.balancesOf(db, userId),
    transactions: await readTransactions(db, userId, EVERY_ROW),
    bets: await exportBets(db, userId, now),
    comments: await exportComments(db, userId),
    ...(await exportMemberships(db, userId)),
    ...(await exportRelations(db, userId)),
    notifications: inbox.map(forInbox),
    notificationPreferences: await readPreferences(db, userId),
    sessions: (await listSessions(db, caller)).map(({ id: _, isCurrent: __, ...shown }) => shown),
    merges: await listMerges(deps, caller),
    pushSubscriptions: await exportSubscriptions(db, userId),
    apiKeys: await listApiKeys(db, userId),
    webhooks: await listWebhooks(db, userId),
    ...(await exportReportsAndLog(db, userId)),
    identities: identities.map(({ provider, subject, createdAt }) => ({
      provider,
      subject,
      createdAt: createdAt.toISOString(),
    })),
    chatMemberships: (await Promise.all(identities.map((identity) => membershipsOf(db, identity)))).flat(),
  };
}

async function readCsv({ deps: { db }, caller: { userId } }: Action, timeZone: string | undefined): Promise<string> {
  const person = await readPerson(db, userId);
  return transactionsCsv(await readTransactions(db, userId, EVERY_ROW), timeZone ?? person.timeZone ?? "UTC");
}

interface ExportFile {
  name: string;
  type: string;
  text: string;
}

/** The file is built before it is sent, since a snapshot held for a slow download would block the embedded database. */
export function exportData({ deps, caller }: Action, { format, timeZone }: ExportQuery): Promise<ExportFile> {
  return inSnapshot(deps.db, async (db) => {
    const action = { deps: { ...deps, db }, caller };
    const now = await readClock(db);
    const name = `potluck-${now.toISOString().slice(0, 10)}.${format}`;
    return format === "csv"
      ? { name, type: "text/csv; charset=utf-8", text: await readCsv(action, timeZone) }
      : { name, type: "application/json", text: JSON.stringify(await readOwnData(action, now), null, 2) };
  });
}
