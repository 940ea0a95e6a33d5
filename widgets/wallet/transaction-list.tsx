import type { ReactNode } from "react";
import type { Transaction } from "../../api/contract/schemas/wallet.ts";
import type { TransactionType } from "../../api/contract/vocabulary.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Money } from "../ui/money.tsx";
import { Badge } from "../ui/status-badge.tsx";
import { Time } from "../ui/time.tsx";
import "./transaction-list.css";

const kinds: Record<TransactionType, { icon: IconName; label: string }> = {
  deposit: { icon: "arrow-down", label: "Deposit to wallet" },
  fee: { icon: "card", label: "Transaction fee" },
  withdrawal: { icon: "arrow-up", label: "Withdrawal from wallet" },
  bet: { icon: "pot", label: "Bet placed" },
  win: { icon: "trophy", label: "Bet won" },
  loss: { icon: "flag", label: "Bet lost" },
  refund: { icon: "undo", label: "Stake returned" },
  reversal: { icon: "undo", label: "Payout reversed" },
};

export interface TransactionListProps {
  transactions: readonly Transaction[];
  onOpenBet?: (betId: string) => void;
}

export function TransactionList({ transactions, onOpenBet }: TransactionListProps): ReactNode {
  if (transactions.length === 0) {
    return (
      <EmptyState icon="wallet" title="No transactions yet">
        Your stakes and winnings will show here.
      </EmptyState>
    );
  }
  return (
    <ul className="pl-list pl-transactions">
      {transactions.map(({ id, type, amount, description, created_at, status, betId, question, method, account }) => {
        const { icon, label } = kinds[type] ?? { icon: "wallet", label: "Transaction" };
        const detail = question ?? account ?? method;
        return (
          <li key={id}>
            <span className="pl-transactions__icon" data-gain={amount > 0}>
              <Icon name={icon} size={20} />
            </span>
            <div>
              <p className="pl-transactions__title">{question ? label : description || label}</p>
              {betId && question && onOpenBet ? (
                <button type="button" dir="auto" onClick={() => onOpenBet(betId)}>
                  {question}
                </button>
              ) : (
                detail && <p dir="auto">{detail}</p>
              )}
              <p className="pl-transactions__time">
                <Time at={created_at} /> {status === "processing" && <Badge tone="yellow">Processing</Badge>}
              </p>
            </div>
            {type === "loss" && amount === 0 ? (
              <span className="pl-muted pl-small">Already paid</span>
            ) : (
              <Money dollars={amount} signed />
            )}
          </li>
        );
      })}
    </ul>
  );
}
