import { depositFee, dollarsFromCents } from "../contract/money.ts";
import type { Routes } from "../platform/http/call.ts";
import { readAccounts, readWallet } from "./balances.ts";
import { depositFunds, withdrawFunds } from "./deposit-and-withdraw.ts";
import { readHistory } from "./history.ts";
import { readTrend } from "./trend.ts";

export const walletRoutes = {
  "GET /wallet": ({ deps, caller }) => readWallet(deps.db, caller.userId),
  "GET /wallet/internal": ({ deps, caller }) => readAccounts(deps.db, caller.userId),
  "GET /wallet/trend": ({ deps, caller }) => readTrend(deps.db, caller.userId),
  "GET /users/me/transactions": ({ deps, caller, query }) => readHistory(deps.db, caller.userId, query),
  "POST /wallet/deposit": async (call) => ({
    ...(await depositFunds(call, call.body)),
    fee: dollarsFromCents(depositFee(call.body.amount)),
  }),
  "POST /wallet/withdraw": (call) => withdrawFunds(call, call.body),
} satisfies Partial<Routes>;
