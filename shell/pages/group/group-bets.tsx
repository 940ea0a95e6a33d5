import type { ReactNode } from "react";
import { Link } from "react-router";
import type { BetListItem } from "../../../api/contract/schemas/bets.ts";
import type { Group } from "../../../api/contract/schemas/groups.ts";
import { BetSummary } from "../../../widgets/bet-parts/bet-summary.tsx";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { Chips } from "../../../widgets/ui/chips.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Badge } from "../../../widgets/ui/status-badge.tsx";
import { asCards } from "../../bets/my-bet-list.tsx";
import { PagedBets } from "../../bets/paged-bets.tsx";
import { betPath } from "../../routing/paths.ts";
import { useListAddress } from "../../routing/use-list-address.ts";
import { GroupAction } from "./group-action.tsx";
import { useGroupPart } from "./group-queries.ts";

const PAGE_SIZE = 10;

function LeaveOut({ group, bet }: { group: Group; bet: BetListItem }): ReactNode {
  const isLeftOut = !bet.group?.isLeftOut;
  return (
    <GroupAction
      group={group}
      variant="quiet"
      label={isLeftOut ? "Leave Out" : "Count Again"}
      title={isLeftOut ? "Leave this bet out of the table?" : "Count this bet again?"}
      success={isLeftOut ? "The bet is left out of the table." : "The bet counts again."}
      send={(api) => api("PUT /bets/{id}/left-out", { params: { id: bet.id }, body: { isLeftOut } })}
    >
      <p>
        The table {isLeftOut ? "stops counting" : "counts"} “<bdi>{bet.question}</bdi>”, and every member can see that.
        No money moves.
      </p>
    </GroupAction>
  );
}

function PastBets({ group, bets }: { group: Group; bets: BetListItem[] }): ReactNode {
  return (
    <ul className="pl-list pl-stack">
      {bets.map((bet) => (
        <li key={bet.id}>
          <BetSummary
            bet={bet}
            renderLink={(question) => <Link to={betPath(bet.id)}>{question}</Link>}
            action={
              <>
                {bet.group?.isLeftOut && <Badge>Left out of the table</Badge>}
                {group.role === "organiser" && bet.status === "resolved" && <LeaveOut group={group} bet={bet} />}
              </>
            }
          />
        </li>
      ))}
    </ul>
  );
}

function whatNext({ role, canCreate }: Group): string {
  if (!role) return "Look again soon.";
  if (!canCreate) return "The organisers start this group’s bets and pools. You will be told of the next.";
  return "Start a pool for a season of games, or make a bet on one question. Every member is told.";
}

interface BetListProps {
  group: Group;
  isPast: boolean;
  page: number;
  onPage: (page: number) => void;
}

function BetList({ group, isPast, page, onPage }: BetListProps): ReactNode {
  const query = { status: isPast ? "resolved,cancelled" : "active,pending,disputed", page, limit: PAGE_SIZE };
  const list = useGroupPart(group, ["bets", query], (api, call) => api("GET /groups/{id}/bets", { ...call, query }));
  const empty = isPast ? (
    <EmptyState icon="trophy" title="No past bets">
      A bet moves here once it has a result.
    </EmptyState>
  ) : (
    <EmptyState title="Nothing to play just now">{whatNext(group)}</EmptyState>
  );
  return (
    <Loaded query={list} what="the group’s bets">
      {({ bets, total, totalPages }) =>
        total === 0 ? (
          <Panel>{empty}</Panel>
        ) : (
          <PagedBets page={page} totalPages={totalPages} onChange={onPage}>
            {isPast ? <PastBets group={group} bets={bets} /> : asCards(bets)}
          </PagedBets>
        )
      }
    </Loaded>
  );
}

export function GroupBets({ group }: { group: Group }): ReactNode {
  const { search, page, choose } = useListAddress();
  const isPast = group.role !== null && search.get("show") === "past";
  return (
    <>
      <h2 className="pl-sr-only">{isPast ? "Past bets" : "Current bets"}</h2>
      {group.role && (
        <Chips
          label="Bets to show"
          chips={[
            { label: "Current", value: "" },
            { label: "Past", value: "past" },
          ]}
          value={isPast ? "past" : ""}
          onPick={(show) => choose({ show })}
        />
      )}
      <BetList key={String(isPast)} {...{ group, isPast, page }} onPage={(next) => choose({ page: String(next) })} />
    </>
  );
}
