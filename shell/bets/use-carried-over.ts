import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";
import type { BetDraft } from "../../widgets/bet-draft/draft.ts";
import { useApi } from "../../widgets/host/provider.tsx";

export interface CarriedOver {
  /** The bet's group, if the viewer may create in it. */
  group: BetDraft["group"];
  /** Only for a pool. */
  questions?: PoolQuestion[];
}

/** Reads what a form that starts from a bet needs besides the bet. It is read once, so the form keeps its start. */
export function useCarriedOver(bet: Bet): UseQueryResult<CarriedOver> {
  const api = useApi();
  return useQuery({
    queryKey: ["carried-over", bet.id],
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    async queryFn() {
      const [mine, asked] = await Promise.all([
        bet.group ? api("GET /groups") : undefined,
        bet.kind === "pool" ? api("GET /bets/{id}/questions", { params: { id: bet.id }, query: {} }) : undefined,
      ]);
      const group = mine?.groups.find(({ id, canCreate }) => canCreate && id === bet.group?.id);
      return { group: group ? { id: group.id, name: group.name } : null, questions: asked?.questions };
    },
  });
}
