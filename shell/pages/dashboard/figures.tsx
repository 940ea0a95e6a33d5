import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDollars } from "../../../api/contract/money.ts";
import { counted } from "../../../api/contract/text.ts";
import { useBetStats } from "../../../widgets/data/bets.ts";
import { useWallet } from "../../../widgets/data/wallet.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Icon, type IconName } from "../../../widgets/ui/icon.tsx";
import { Money } from "../../../widgets/ui/money.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import styles from "./figures.module.css";
import { FRIEND_NEWS_MS } from "./suggested-bets.tsx";

interface FigureProps {
  icon: IconName;
  label: string;
  /** Absent while it loads, since a zero would look like a real figure. */
  value?: ReactNode;
  note?: string;
  to?: string;
}

export function Figure({ icon, label, value, note, to }: FigureProps): ReactNode {
  return (
    <li className={styles.figure}>
      <span className={styles.icon}>
        <Icon name={icon} size={18} />
      </span>
      <span className={styles.label}>{to ? <Link to={to}>{label}</Link> : label}</span>{" "}
      <b className={styles.value}>{value ?? "–"}</b> <span className={styles.note}>{note}</span>
    </li>
  );
}

export function Figures(): ReactNode {
  const walletQuery = useWallet();
  const statsQuery = useBetStats();
  const api = useApi();
  const activityQuery = useQuery({
    queryKey: ["friends", "activity"],
    queryFn: () => api("GET /friends/activity"),
    refetchInterval: FRIEND_NEWS_MS,
  });
  const failed = [walletQuery, statsQuery, activityQuery].filter((query) => query.isError);
  const wallet = walletQuery.data;
  const stats = statsQuery.data;
  const activity = activityQuery.data;
  return (
    <>
      <ul className={styles.figures} aria-label="Your figures">
        <Figure
          icon="wallet"
          label="Wallet Balance"
          to="/wallet"
          value={wallet && <Money dollars={wallet.balance} />}
          note={wallet && `${formatDollars(wallet.availableBalance)} of play money to spend`}
        />
        <Figure
          icon="trophy"
          label="Total Earnings"
          to="/standings?period=all"
          value={stats && <Money dollars={stats.netWinnings} signed />}
          note={stats && `${counted(stats.wins, "win")}, ${counted(stats.losses, "loss", "losses")}`}
        />
        <Figure
          icon="users"
          label="Friend Activity"
          to="/friends"
          value={activity && (activity.bets + activity.joins).toLocaleString("en-US")}
          note={activity && `${counted(activity.bets, "bet")} and ${counted(activity.joins, "join")} in 7 days`}
        />
      </ul>
      {failed.length > 0 && (
        <Notice tone="error" onRetry={() => Promise.all(failed.map((query) => query.refetch()))}>
          {walletQuery.isError
            ? "Failed to load wallet details. Please try again later."
            : `Failed to load your ${statsQuery.isError ? "earnings" : "friends’ activity"}.`}
        </Notice>
      )}
    </>
  );
}
