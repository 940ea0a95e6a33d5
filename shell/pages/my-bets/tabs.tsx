import type { ReactNode } from "react";
import { Link } from "react-router";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";

interface StatusTab {
  id: string;
  label: string;
  /** The value of the API's `status` filter. */
  status: string;
  empty: ReactNode;
}

const firstBet = (
  <Link to="/create-bet" className={buttonClass({ variant: "primary" })}>
    Create Your First Bet
  </Link>
);

export const tabs: readonly [StatusTab, ...StatusTab[]] = [
  {
    id: "all",
    label: "All",
    status: "all",
    empty: (
      <EmptyState title="No bets found" action={firstBet}>
        Bets that you make or join are kept here.
      </EmptyState>
    ),
  },
  {
    id: "active",
    label: "Active",
    status: "active",
    empty: <EmptyState title="No active bets">None of your bets is open for picks.</EmptyState>,
  },
  {
    id: "pending",
    label: "Pending",
    status: "pending,disputed",
    empty: (
      <EmptyState icon="clock" title="No pending bets">
        No bets currently need resolution.
      </EmptyState>
    ),
  },
  {
    id: "resolved",
    label: "Resolved",
    status: "resolved",
    empty: (
      <EmptyState icon="trophy" title="No resolved bets">
        A bet moves here once it has a result.
      </EmptyState>
    ),
  },
  {
    id: "cancelled",
    label: "Cancelled",
    status: "cancelled",
    empty: (
      <EmptyState icon="undo" title="No cancelled bets">
        A bet that is called off moves here, and its stakes go back.
      </EmptyState>
    ),
  },
];
