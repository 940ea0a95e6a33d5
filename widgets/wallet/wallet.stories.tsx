import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { exampleTransactions, exampleTrend, exampleWallet } from "../../.storybook/example-wallet.ts";
import { type Answers, afterOneLoss, lostConnection, noAnswerYet, sentTo } from "../../.storybook/story-host.tsx";
import type { Transaction } from "../../api/contract/schemas/wallet.ts";
import Wallet from "./wallet.tsx";

const receipt = { transaction: exampleTransactions[0] as Transaction, fee: 0, wallet: exampleWallet };

const walletApi =
  (changes: Answers = {}) =>
  (): Answers => ({
    "GET /wallet": () => exampleWallet,
    "GET /wallet/trend": () => exampleTrend,
    "GET /users/me/transactions": ({ query }) => {
      const page = query?.page ?? 1;
      return { transactions: exampleTransactions.slice(page * 10 - 10, page * 10), page, total: 11, totalPages: 2 };
    },
    "POST /wallet/deposit": afterOneLoss(() => receipt),
    "POST /wallet/withdraw": () => receipt,
    ...changes,
  });

const meta = {
  title: "Wallet",
  component: Wallet,
  args: { onDeposited: fn(), onWithdrawn: fn(), onOpenBet: fn() },
  parameters: { api: walletApi(), width: 900 },
} satisfies Meta<typeof Wallet>;
export default meta;
type Story = StoryObj<typeof meta>;

const saying = (text: string, answers: Answers): Story => ({
  parameters: { api: walletApi(answers) },
  play: async ({ canvas }) => expect(await canvas.findByText(text)).toBeInTheDocument(),
});

export const Overview: Story = {
  async play({ canvas, userEvent, args }) {
    await canvas.findByRole("img", { name: /^Balance went from \$100.00 to \$145.84/ });
    await expect(canvas.getAllByRole("listitem")).toHaveLength(5);
    await userEvent.click(canvas.getByRole("button", { name: /soufflé/ }));
    await expect(args.onOpenBet).toHaveBeenCalledWith("bet_1");
  },
};

export const Transactions: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("tab", { name: "Transactions" }));
    await userEvent.click(await canvas.findByRole("button", { name: "Older" }));
    await expect(await canvas.findByText("Welcome gift")).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Newer" }));
    await canvas.findByText("Bet lost");
  },
};

export const Empty = saying("No trend yet", {
  "GET /wallet": () => ({ balance: 0, availableBalance: 0, activeBets: 0, heldWinnings: 0, transactions: [] }),
  "GET /wallet/trend": () => ({ points: [] }),
});
export const Loading = saying("Loading wallet data...", { "GET /wallet": noAnswerYet });
export const Unreachable = saying("Failed to fetch wallet details", { "GET /wallet": lostConnection });
export const SignedOut = saying("Authentication required", { "GET /auth/session": () => ({ user: null }) });

export const AddFundsForAStake: Story = {
  args: { view: "add-funds", initialAmount: 10 },
  play: ({ canvas }) => expect(canvas.getByRole("button", { name: "Add $10.53 to Wallet" })).toBeEnabled(),
};

export const AmountsAsPeopleWriteThem: Story = {
  args: { view: "add-funds" },
  async play({ canvas, userEvent }) {
    const amount = canvas.getByLabelText("Amount");
    await userEvent.type(amount, "7,50");
    await expect(canvas.getByRole("button", { name: "Add $7.50 to Wallet" })).toBeVisible();
    await userEvent.clear(amount);
    await userEvent.paste("$1,000");
    await expect(canvas.getByRole("button", { name: "Add $1,000.00 to Wallet" })).toBeVisible();
    await userEvent.clear(amount);
    await userEvent.type(amount, "1.000{Enter}");
    await expect(amount).toHaveAccessibleDescription(/can be read two ways/);
    await expect(sentTo("POST /wallet/deposit")).toEqual([]);
  },
};

export const DepositRetriedAfterAFailure: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Add Funds" }));
    await userEvent.click(canvas.getByRole("button", { name: "Use a different payment method" }));
    await userEvent.click(canvas.getByRole("radio", { name: "Piggy bank" }));
    await userEvent.type(canvas.getByLabelText("Amount"), "19.99{Enter}");
    await canvas.findByText("Transaction failed");
    await userEvent.click(canvas.getByRole("button", { name: "Add $19.99 to Wallet" }));
    await canvas.findByText("Total balance");
    const [first, second] = sentTo("POST /wallet/deposit");
    await expect(first?.body).toEqual({ amount: 19.99, method: "Piggy bank" });
    await expect(second).toEqual(first);
    await expect(args.onDeposited).toHaveBeenCalledOnce();
  },
};

export const Withdraw: Story = {
  args: { view: "withdraw" },
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Amount"), "112.51{Enter}");
    await expect(canvas.getByText(/You can only withdraw up to \$112.50/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Max" }));
    await userEvent.click(canvas.getByRole("button", { name: "Withdraw $112.50" }));
    await canvas.findByText("Withdrawal request submitted successfully");
    await expect(await canvas.findByRole("button", { name: "Withdraw" })).toBeDisabled();
    await expect(sentTo("POST /wallet/withdraw")).toMatchObject([{ body: { amount: 112.5 } }]);
  },
};
