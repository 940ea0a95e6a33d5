import { type ReactNode, useState } from "react";
import { errorMessage } from "../data/error-message.ts";
import { useTransactions, useWallet, useWalletTrend } from "../data/wallet.ts";
import type { HeadingLevel } from "../ui/heading.tsx";
import { Notice } from "../ui/notice.tsx";
import { Pager } from "../ui/pager.tsx";
import { Panel } from "../ui/panel.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Balances, type BalancesProps } from "./balances.tsx";
import { TransactionList, type TransactionListProps } from "./transaction-list.tsx";
import { TrendChart } from "./trend-chart.tsx";

function TransactionHistory({ onOpenBet }: Pick<TransactionListProps, "onOpenBet">): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useTransactions(page);
  if (error) {
    return (
      <Notice tone="error" title="Failed to fetch transaction history" onRetry={refetch}>
        {errorMessage(error, "Please try again later.")}
      </Notice>
    );
  }
  if (!data) return <Skeleton label="Loading transactions..." />;
  return (
    <>
      <TransactionList transactions={data.transactions} onOpenBet={onOpenBet} />
      <Pager label="Pages of transactions" page={page} totalPages={data.totalPages} onChange={setPage} />
    </>
  );
}

const RECENT_TRANSACTIONS = 5;

const tabs = [
  { id: "overview", label: "Overview" },
  { id: "transactions", label: "Transactions" },
] as const;

interface OverviewProps extends Omit<BalancesProps, "wallet"> {
  headingLevel: HeadingLevel;
  onOpenBet?: (betId: string) => void;
}

export function Overview({ headingLevel, onOpenBet, ...actions }: OverviewProps): ReactNode {
  const [tab, setTab] = useState<"overview" | "transactions">("overview");
  const wallet = useWallet();
  const trend = useWalletTrend();

  const problem = wallet.error && (
    <Notice
      tone="error"
      title="Failed to fetch wallet details"
      onRetry={() => Promise.all([wallet.refetch(), trend.refetch()])}
    >
      Failed to load wallet details. Please try again later.
    </Notice>
  );
  if (!wallet.data) return <Panel cloth>{problem || <Skeleton label="Loading wallet data..." />}</Panel>;

  return (
    <>
      {problem}
      <Balances wallet={wallet.data} {...actions} />
      <Tabs label="Wallet sections" tabs={tabs} value={tab} onChange={setTab}>
        {tab === "transactions" ? (
          <Panel title="All Transactions" headingLevel={headingLevel}>
            <TransactionHistory onOpenBet={onOpenBet} />
          </Panel>
        ) : (
          <div className="pl-wallet__columns">
            <Panel title="Spending Trends" headingLevel={headingLevel}>
              {trend.error && (
                <Notice tone="error" title="Failed to load your trend" onRetry={trend.refetch}>
                  {errorMessage(trend.error, "Please try again later.")}
                </Notice>
              )}
              {trend.isPending && <Skeleton label="Loading your trend..." />}
              {trend.data && <TrendChart points={trend.data.points} />}
            </Panel>
            <Panel title="Recent Transactions" headingLevel={headingLevel}>
              <TransactionList
                transactions={wallet.data.transactions.slice(0, RECENT_TRANSACTIONS)}
                onOpenBet={onOpenBet}
              />
            </Panel>
          </div>
        )}
      </Tabs>
    </>
  );
}
