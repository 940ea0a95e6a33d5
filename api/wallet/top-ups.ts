import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import type { UserRow } from "../accounts/tables.ts";
import { limits } from "../contract/limits.ts";
import { type Cents, depositFee, dollarsFromCents, formatCents } from "../contract/money.ts";
import type { TopUpLimit } from "../contract/schemas/wallet.ts";
import { ledgerAccounts, transfers } from "../ledger/tables.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { Refusal } from "../platform/errors.ts";
import type { Settings } from "../platform/settings.ts";
import { transferDetails } from "./tables.ts";
import { gainedByBeingTwo, type TopUp, totalOf, WEEK_MS, whenItFits } from "./weekly-limit.ts";

const inPastWeek = gt(transfers.createdAt, sql`${dbNow} - ${sql.raw(`interval '${WEEK_MS} milliseconds'`)}`);

/** Oldest first, with those of accounts that were merged in. A welcome gift has no details, which leaves it out. */
async function topUpsOf(db: Db, userId: string, only?: SQL): Promise<TopUp[]> {
  const rows = await db
    .select({ cents: transfers.amountCents, at: transfers.createdAt })
    .from(ledgerAccounts)
    .innerJoin(transfers, eq(transfers.toAccount, ledgerAccounts.id))
    .innerJoin(transferDetails, eq(transferDetails.transferId, transfers.id))
    .where(and(eq(ledgerAccounts.ownerId, userId), eq(transfers.kind, "deposit"), only))
    .orderBy(transfers.createdAt);
  return rows.map(({ cents, at }) => ({ cents, atMs: at.getTime() }));
}

export async function topUpLimitOf(db: Db, { weeklyTopUpCents }: Settings, userId: string): Promise<TopUpLimit | null> {
  if (weeklyTopUpCents === null) return null;
  const pastWeek = weeklyTopUpCents > 0 ? await topUpsOf(db, userId, inPastWeek) : [];
  const leftCents = Math.max(0, weeklyTopUpCents - totalOf(pastWeek));
  const largestCents = Math.min(leftCents, limits.maxDepositCents);
  return {
    weekly: dollarsFromCents(weeklyTopUpCents),
    left: dollarsFromCents(leftCents),
    covers: dollarsFromCents(largestCents - depositFee(largestCents)),
    moreAt: whenItFits(pastWeek, weeklyTopUpCents, leftCents + 1)?.toISOString() ?? null,
  };
}

const wordTime = (time: Date, timeZone: string | null): string =>
  time.toLocaleString("en-US", {
    month: "long",
    day: "numeric",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone: timeZone ?? "UTC",
  });

/** Lock the wallet first, so that two top-ups cannot both find room. */
export async function requireRoomFor(
  tx: Db,
  { weeklyTopUpCents }: Settings,
  person: UserRow,
  cents: Cents,
): Promise<void> {
  if (weeklyTopUpCents === null) return;
  const pastWeek = await topUpsOf(tx, person.id, inPastWeek);
  const leftCents = Math.max(0, weeklyTopUpCents - totalOf(pastWeek));
  if (cents <= leftCents) return;

  const wantedCents = Math.min(cents, weeklyTopUpCents);
  const availableAt = weeklyTopUpCents > 0 ? whenItFits(pastWeek, weeklyTopUpCents, wantedCents) : null;
  const room = `You can add ${formatCents(weeklyTopUpCents)} a week, and have ${formatCents(leftCents)} of that left.`;
  const later = availableAt
    ? ` You can add ${formatCents(wantedCents)} on ${wordTime(availableAt, person.timeZone)}.`
    : "";
  throw new Refusal(
    409,
    "top_up_limit",
    weeklyTopUpCents > 0 ? room + later : "Adding funds is switched off on this site.",
    {
      field: "amount",
      extra: { left: dollarsFromCents(leftCents), availableAt: availableAt?.toISOString() ?? null },
    },
  );
}

/** What a merge takes back of two accounts' top-ups, so that a second account is no way round the limit. */
export async function topUpsToTakeBack(
  db: Db,
  { weeklyTopUpCents }: Settings,
  from: string,
  into: string,
): Promise<Cents> {
  if (!weeklyTopUpCents) return 0;
  const gainedCents = gainedByBeingTwo(await topUpsOf(db, from), await topUpsOf(db, into), weeklyTopUpCents);
  return gainedCents - depositFee(gainedCents);
}
