import { desc, eq } from "drizzle-orm";
import { bets } from "../bets/tables.ts";
import type { Answer } from "../contract/endpoints.ts";
import { dollarsFromCents } from "../contract/money.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { Transaction } from "../contract/schemas/wallet.ts";
import type { TransactionType } from "../contract/vocabulary.ts";
import { statementOf } from "../ledger/statement.ts";
import { dbNow } from "../platform/database/clock.ts";
import { type Db, inSnapshot } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { OVER_TOP_UP_LIMIT, transferDetails } from "./tables.ts";

const BUSINESS_DAYS = 2;

/** A withdrawal shows as processing for two business days, the middle of the stated one to three. */
export function withdrawalCompletesAt(requestedAt: Date): Date {
  const day = new Date(requestedAt);
  for (let counted = 0; counted < BUSINESS_DAYS; ) {
    day.setUTCDate(day.getUTCDate() + 1);
    if (day.getUTCDay() !== 0 && day.getUTCDay() !== 6) counted += 1;
  }
  return day;
}

const descriptions: Record<TransactionType, string> = {
  deposit: "Deposit to wallet",
  fee: "Transaction fee",
  withdrawal: "Withdrawal from wallet",
  bet: "Bet placed",
  win: "Bet won",
  loss: "Bet lost",
  refund: "Stake returned",
  reversal: "Payout reversed",
};

/** A deposit or a withdrawal that a person made has a payment method. These two have none. */
const giftDescriptions: Partial<typeof descriptions> = {
  deposit: "Welcome gift",
  withdrawal: "Second welcome gift taken back",
};

interface Selection {
  limit: number;
  offset?: number;
  id?: string;
}

/** Returns one page of rows, newest first. */
export async function readTransactions(
  db: Db,
  userId: string,
  { limit, offset = 0, id }: Selection,
): Promise<Transaction[]> {
  const statement = statementOf(db, userId);
  const chosen = db
    .select()
    .from(statement)
    .where(id === undefined ? undefined : eq(statement.id, id))
    .orderBy(desc(statement.sequence))
    .limit(limit)
    .offset(offset)
    .as("chosen");
  const rows = await db
    .select({
      id: chosen.id,
      type: chosen.type,
      cents: chosen.signedCents,
      createdAt: chosen.createdAt,
      reference: chosen.reference,
      betId: bets.id,
      question: bets.question,
      method: transferDetails.method,
      account: transferDetails.account,
      notes: transferDetails.notes,
      now: dbNow,
    })
    .from(chosen)
    .leftJoin(bets, eq(bets.id, chosen.reference))
    .leftJoin(transferDetails, eq(transferDetails.transferId, chosen.id))
    .orderBy(desc(chosen.sequence));

  return rows.map(({ cents, createdAt, now, reference, ...row }) => ({
    ...row,
    amount: dollarsFromCents(cents),
    description:
      reference === OVER_TOP_UP_LIMIT
        ? "Top-ups over the weekly limit taken back"
        : (row.method === null && giftDescriptions[row.type]) || descriptions[row.type],
    created_at: createdAt.toISOString(),
    status:
      row.type === "withdrawal" && row.method !== null && now < withdrawalCompletesAt(createdAt)
        ? "processing"
        : "completed",
  }));
}

export const readHistory = (db: Db, userId: string, page: PageQuery): Promise<Answer<"GET /users/me/transactions">> =>
  inSnapshot(db, async (snapshot) => ({
    transactions: await readTransactions(snapshot, userId, { limit: page.limit, offset: offsetOf(page) }),
    ...pageOf(page, await snapshot.$count(statementOf(snapshot, userId))),
  }));
