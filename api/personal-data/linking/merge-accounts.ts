import { type Merge, mergePeople } from "../../accounts/personal-data.ts";
import { mergeComments } from "../../bets/comments/personal-data.ts";
import { mergeInvitations } from "../../bets/invitations/personal-data.ts";
import { mergeBets } from "../../bets/merge.ts";
import { mergeFriends } from "../../friends/personal-data.ts";
import { mergeMemberships } from "../../groups/personal-data.ts";
import { mergeReportsAndLog } from "../../host/personal-data.ts";
import { mergeNotifications } from "../../notifications/personal-data.ts";
import type { Db } from "../../platform/database/database.ts";
import { mergeKeys } from "../../platform/idempotency.ts";
import type { Settings } from "../../platform/settings.ts";
import { mergeMoney } from "../../wallet/merge.ts";
import { mergeWebhooks } from "../../webhooks/personal-data.ts";

/** Every table that refers to a user needs a step here, and `merge-coverage.test.ts` fails until it has one. */
export async function mergeAccounts(tx: Db, settings: Settings, merge: Merge): Promise<void> {
  await mergeFriends(tx, merge);
  await mergeMemberships(tx, merge);
  await mergeBets(tx, merge);
  await mergeInvitations(tx, merge);
  await mergeComments(tx, merge);
  await mergeWebhooks(tx, merge);
  await mergeReportsAndLog(tx, merge);
  await mergeNotifications(tx, merge);
  await mergeMoney(tx, settings, merge);
  await mergeKeys(tx, merge.from, merge.into);
  await mergePeople(tx, merge);
}
