import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Profile } from "../../../api/contract/schemas/standings.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi } from "../../../widgets/host/provider.tsx";
import { EmptyState } from "../../../widgets/ui/empty-state.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { asCards } from "../../bets/my-bet-list.tsx";
import { PagedBets } from "../../bets/paged-bets.tsx";
import { useListAddress } from "../../routing/use-list-address.ts";

const PAGE_SIZE = 5;

export function ProfileBets({ profile: { id, relation } }: { profile: Profile }): ReactNode {
  const api = useApi();
  const { page, choose } = useListAddress();
  const list = useQuery({
    queryKey: ["bets", "of", id, page],
    queryFn: ({ signal }) => api("GET /users/{id}/bets", { params: { id }, query: { page, limit: PAGE_SIZE }, signal }),
    placeholderData: keepPreviousData,
  });
  const isOwn = relation === "you";
  return (
    <section className="pl-stack">
      <h2>{isOwn ? "Your Bets" : "Their Bets"}</h2>
      <Loaded query={list} what={isOwn ? "your bets" : "their bets"}>
        {({ bets, total, totalPages }) =>
          total === 0 ? (
            <Panel>
              <EmptyState title="No bets to show">
                {isOwn ? "Bets that you make or join appear here." : "Only bets that you could find anyway are listed."}
              </EmptyState>
            </Panel>
          ) : (
            <PagedBets page={page} totalPages={totalPages} onChange={(next) => choose({ page: String(next) })}>
              {asCards(bets)}
            </PagedBets>
          )
        }
      </Loaded>
    </section>
  );
}
