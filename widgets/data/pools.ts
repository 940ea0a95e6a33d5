import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { PoolQuestion, PoolTable } from "../../api/contract/schemas/pools.ts";
import { useApi } from "../host/provider.tsx";

/** Under the bet's own key, so that whatever changes the bet has them read again. */
export const questionsKey = (betId: string): readonly string[] => ["bet", betId, "questions"];

/** All of them, so a question's id is also its index. For a bet that is no pool, nothing is fetched. */
export function usePoolQuestions({ id, pool }: Bet): UseQueryResult<PoolQuestion[]> {
  const api = useApi();
  return useQuery({
    queryKey: questionsKey(id),
    queryFn: async ({ signal }) => (await api("GET /bets/{id}/questions", { params: { id }, signal })).questions,
    enabled: pool !== null,
  });
}

export function usePoolTable(
  id: string,
  query: { round?: string; page?: number; limit: number },
): UseQueryResult<PoolTable> {
  const api = useApi();
  return useQuery({
    queryKey: ["bet", id, "table", query],
    queryFn: ({ signal }) => api("GET /bets/{id}/table", { params: { id }, query: { page: 1, ...query }, signal }),
    placeholderData: keepPreviousData,
  });
}
