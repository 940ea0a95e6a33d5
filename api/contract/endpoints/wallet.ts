import { z } from "zod";
import { dollars, pageFields, pageQuery } from "../schemas/fields.ts";
import { deposit, transaction, wallet, walletAccounts, walletTrend, withdrawal } from "../schemas/wallet.ts";
import { anySession, type EndpointTable } from "./endpoint.ts";

export const walletEndpoints = {
  "GET /wallet": { summary: "Balances and recent transactions", admits: anySession, answer: wallet },
  "GET /wallet/internal": { summary: "The wallet by account", admits: anySession, answer: walletAccounts },
  "GET /wallet/trend": { summary: "Balance and net winnings over time", admits: anySession, answer: walletTrend },
  "GET /users/me/transactions": {
    summary: "Every transaction, newest first",
    admits: anySession,
    query: pageQuery,
    answer: z.object({ transactions: z.array(transaction), ...pageFields }),
  },
  "POST /wallet/deposit": {
    summary: "Add play money, less a 5% fee, within the host's limit on top-ups",
    admits: anySession,
    idempotent: true,
    body: deposit,
    answer: z.object({ transaction, fee: dollars, wallet }),
  },
  "POST /wallet/withdraw": {
    summary: "Take play money out",
    idempotent: true,
    body: withdrawal,
    answer: z.object({ transaction, wallet }),
  },
} as const satisfies EndpointTable;
