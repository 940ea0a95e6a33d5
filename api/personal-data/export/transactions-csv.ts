import type { Transaction } from "../../contract/schemas/wallet.ts";
import { type Cell, toCsv } from "../../platform/csv.ts";

const TEXT_COLUMNS = {
  Question: "question",
  Description: "description",
  Status: "status",
  Method: "method",
  Account: "account",
  Notes: "notes",
  "Bet ID": "betId",
  "Transaction ID": "id",
} as const satisfies Record<string, keyof Transaction>;

export function transactionsCsv(transactions: readonly Transaction[], timeZone: string): string {
  // Sweden writes 2030-01-31 18:00:00. The two parts get a column each, because LibreOffice may read them together as text.
  const dates = new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "medium", timeZone });
  const rows = transactions.map((transaction): Cell[] => [
    ...dates
      .format(new Date(transaction.created_at))
      .split(" ")
      .map((number) => ({ number })),
    transaction.type,
    { number: transaction.amount.toFixed(2) },
    ...Object.values(TEXT_COLUMNS).map((field) => transaction[field]),
  ]);
  return toCsv([["Date", `Time (${timeZone})`, "Type", "Amount", ...Object.keys(TEXT_COLUMNS)], ...rows]);
}
