import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { dollarsFromCents, toCents } from "../../api/contract/money.ts";
import type { Transaction, Wallet } from "../../api/contract/schemas/wallet.ts";
import { isOutcomeUnknown, wasRefused } from "../data/error-message.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useViewer } from "../data/session.ts";
import { useChange } from "../data/use-change.ts";
import { useWallet, walletKey } from "../data/wallet.ts";
import { useApi, useNotify } from "../host/provider.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Notice } from "../ui/notice.tsx";
import { Spinner } from "../ui/spinner.tsx";
import { AddFundsView, type DepositOrder } from "./add-funds-view.tsx";
import type { Submission } from "./amount-form.tsx";
import { depositToCover } from "./amount-rules.ts";
import { TopUpsLeft } from "./top-up-limit.tsx";
import { type WithdrawalOrder, WithdrawView } from "./withdraw-view.tsx";

const wording = {
  deposit: {
    done: "Funds deposited successfully",
    failed: "Transaction failed",
  },
  withdrawal: {
    done: "Withdrawal request submitted successfully",
    failed: "Withdrawal failed",
  },
};

/**
 * Sends a deposit or a withdrawal. Use `completed` as the form's `key`, so that the form is emptied after a success and
 * a stray press cannot repeat the transfer.
 */
function useTransfer<Order>(
  kind: keyof typeof wording,
  send: (order: Order) => Promise<{ transaction: Transaction; wallet: Wallet }>,
  onDone: (transaction: Transaction) => void,
): { form: Submission & { onSubmit: (order: Order) => void }; completed: number } {
  const queryClient = useQueryClient();
  const notify = useNotify();
  const [completed, setCompleted] = useState(0);
  const { mutate, isPending, error } = useChange({
    mutationFn: (order: Order) => send(order),
    async onSuccess({ wallet }) {
      queryClient.setQueryData(walletKey, wallet);
      // Whatever comes next, such as the bet that needed the money, should see the new balance.
      await refreshAfterChange(queryClient);
      setCompleted((count) => count + 1);
      notify({ tone: "success", title: wording[kind].done });
    },
    onError(failure) {
      if (wasRefused(failure)) void refreshAfterChange(queryClient);
    },
  });

  const detail = wasRefused(error) ? error.message : `There was an error processing your ${kind}. Please try again.`;
  const failure = isOutcomeUnknown(error)
    ? { title: error.message, detail: `Trying again is safe: the ${kind} is made only once.` }
    : { title: wording[kind].failed, detail };
  const form = {
    busy: isPending,
    failure: error ? failure : undefined,
    onSubmit: (order: Order) => mutate(order, { onSuccess: ({ transaction }) => onDone(transaction) }),
  };
  return { form, completed };
}

interface TransferProps {
  onDone: (transaction: Transaction) => void;
}

export function AddFunds({ needed = 0, onDone }: TransferProps & { needed?: number }): ReactNode {
  const api = useApi();
  const { form, completed } = useTransfer(
    "deposit",
    ({ cents, method }: DepositOrder) =>
      api("POST /wallet/deposit", { body: { amount: dollarsFromCents(cents), method } }),
    onDone,
  );
  const limit = useViewer().data?.topUpLimit;
  // The form stays while the deposit that uses up the limit is still finishing.
  if (limit?.left === 0 && !form.busy) {
    return (
      <EmptyState icon="wallet" title={limit.weekly > 0 ? "That is all for this week" : "Play with what you have"}>
        <TopUpsLeft limit={limit} />
      </EmptyState>
    );
  }
  const leftCents = limit ? toCents(limit.left) : Number.POSITIVE_INFINITY;
  // The amount is only a suggestion and may come from the URL, so it is rounded rather than refused.
  const suggestedCents = needed > 0 && completed === 0 ? depositToCover(Math.round(needed * 100)) : 0;
  return (
    <div className="pl-stack">
      {limit && (
        <Notice icon="wallet">
          <TopUpsLeft limit={limit} />
        </Notice>
      )}
      <AddFundsView
        key={completed}
        {...form}
        leftCents={leftCents}
        initialCents={Math.min(suggestedCents, leftCents)}
      />
    </div>
  );
}

export function Withdraw({ onDone }: TransferProps): ReactNode {
  const api = useApi();
  const wallet = useWallet();
  const { form, completed } = useTransfer(
    "withdrawal",
    ({ cents, account }: WithdrawalOrder) =>
      api("POST /wallet/withdraw", {
        body: { amount: dollarsFromCents(cents), method: "Bank transfer", account },
      }),
    onDone,
  );
  if (wallet.data)
    return <WithdrawView key={completed} {...form} availableCents={toCents(wallet.data.availableBalance)} />;
  return wallet.isError ? (
    <Notice tone="error" title="Failed to load wallet data" onRetry={wallet.refetch}>
      Please try again later.
    </Notice>
  ) : (
    <Spinner label="Loading wallet data..." />
  );
}
