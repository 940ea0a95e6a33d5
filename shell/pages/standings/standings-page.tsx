import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Standings } from "../../../api/contract/schemas/standings.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Chips } from "../../../widgets/ui/chips.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { Page } from "../../layout/page.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";
import { Leaderboard } from "./leaderboard.tsx";
import { SeasonForm } from "./season-form.tsx";

/** A date without a time is parsed as UTC, so it must be formatted in UTC too. */
const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(undefined, { ...options, timeZone: "UTC" });

function periodText(isMonth: boolean, { from, to }: Pick<Standings, "from" | "to">): string {
  const days = format({ dateStyle: "medium" });
  if (from && isMonth) return format({ month: "long", year: "numeric" }).format(new Date(from));
  if (from && to) return days.formatRange(new Date(from), new Date(to));
  if (from) return `Since ${days.format(new Date(from))}`;
  return to ? `Up to ${days.format(new Date(to))}` : "All time";
}

const PAGE_SIZE = 20;

const periods = [
  { value: "month", label: "This month" },
  { value: "all", label: "All time" },
  { value: "season", label: "Season" },
] as const;
type Period = (typeof periods)[number]["value"];

/** The URL parameters that select a period. A season defaults to the current year. */
function searchParamsFor(period: Period): Record<string, string> {
  const year = new Date().getFullYear();
  if (period === "season") return { period: "", from: `${year}-01-01`, to: `${year}-12-31` };
  return { period: period === "all" ? period : "", from: "", to: "" };
}

export default function StandingsPage(): ReactNode {
  const api = useApi();
  const { search, page, choose } = useListAddress();
  const [from, to] = [search.get("from") || undefined, search.get("to") || undefined];
  const period = search.get("period") === "all" ? "all" : "month";
  const shown: Period = from || to ? "season" : period;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const query = { period, from, to, timeZone, page, limit: PAGE_SIZE } as const;
  const { data, error, refetch } = useQuery({
    queryKey: ["bets", "standings", query],
    queryFn: async ({ signal }) => {
      const standings = await api("GET /standings", { query, signal });
      return { standings, title: periodText(shown === "month", standings) };
    },
    placeholderData: keepPreviousData,
  });

  function content(): ReactNode {
    if (error) {
      const isBadAddress = wasRefused(error) && error.status === 400;
      return (
        <Notice tone="error" title="Failed to load the standings" onRetry={isBadAddress ? undefined : refetch}>
          {errorMessage(error, "Please try again.")}
        </Notice>
      );
    }
    if (!data) return <Skeleton label="Loading the standings..." rows={5} />;
    return <Leaderboard {...data} page={page} onPage={(next) => choose({ page: String(next) })} />;
  }

  return (
    <Page title="Standings" lead="You, your friends and everyone you have played with." width="narrow">
      <Chips
        label="Period"
        chips={periods}
        value={shown}
        onPick={(picked) => picked !== shown && choose(searchParamsFor(picked))}
      />
      {shown === "season" && <SeasonForm from={from} to={to} onShow={choose} />}
      {content()}
      <p className="pl-muted pl-small">
        Ranked by payouts less stakes, in play money. Other people’s private bets are never counted.{" "}
        <Link to="/help#standings">What counts</Link>
      </p>
    </Page>
  );
}
