import { z } from "zod";
import { limits } from "../limits.ts";
import { formatCents } from "../money.ts";
import { playAccounts, playCards, transactionTypes } from "../vocabulary.ts";
import { dollars, dollarsAsCents, line, oneOf, prose, time } from "./fields.ts";

export const transaction = z
  .object({
    id: z.string(),
    type: z.enum(transactionTypes),
    amount: dollars.meta({ description: "Negative for outflows." }),
    description: z.string(),
    created_at: time,
    status: z.enum(["processing", "completed"]),
    betId: z.string().nullable(),
    question: z.string().nullable(),
    method: z.string().nullable(),
    account: z.string().nullable().meta({ description: "The play account that a withdrawal went to." }),
    notes: z.string().nullable(),
  })
  .meta({ id: "Transaction" });
export type Transaction = z.output<typeof transaction>;

export const wallet = z
  .object({
    balance: dollars.meta({ description: "availableBalance + activeBets + heldWinnings." }),
    availableBalance: dollars,
    activeBets: dollars.meta({ description: "Stakes in escrow." }),
    heldWinnings: dollars,
    transactions: z.array(transaction).meta({ description: "The newest 50." }),
  })
  .meta({ id: "Wallet" });
export type Wallet = z.output<typeof wallet>;

export const topUpLimit = z
  .object({
    weekly: dollars.meta({ description: "What one account may deposit in any seven days. 0 when top-ups are off." }),
    left: dollars,
    covers: dollars.meta({ description: "The most that one deposit can now bring to the wallet, after its fee." }),
    moreAt: time.nullable().meta({ description: "When `left` next grows. Null while all of `weekly` is left." }),
  })
  .meta({ id: "TopUpLimit" });
export type TopUpLimit = z.output<typeof topUpLimit>;

export const walletAccounts = z.object({
  available: dollars,
  held: dollars,
  stakes: z.array(z.object({ betId: z.string(), question: z.string(), amount: dollars })),
});
export type WalletAccounts = z.output<typeof walletAccounts>;

export const walletTrend = z.object({
  points: z
    .array(z.object({ at: time, balance: dollars, netWinnings: dollars }))
    .meta({ description: "Total balance and net winnings after each change, oldest first, thinned to 120 points." }),
});
export type WalletTrend = z.output<typeof walletTrend>;

const amount = dollarsAsCents("Amount").refine((cents) => cents > 0, "Please enter a valid amount greater than 0.");

export const deposit = z.object({
  amount: amount.refine(
    (cents) => cents <= limits.maxDepositCents,
    `One deposit can be at most ${formatCents(limits.maxDepositCents)}.`,
  ),
  method: oneOf("method", playCards).default(playCards[0]),
});
export type Deposit = z.output<typeof deposit>;

export const withdrawal = z.object({
  amount,
  method: line("method", limits.nameLength)
    .nullish()
    .transform((method) => method || "Bank transfer"),
  account: oneOf("account", playAccounts).default(playAccounts[0]),
  notes: prose("notes").nullish(),
});
export type Withdrawal = z.output<typeof withdrawal>;
