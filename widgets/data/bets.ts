import {
  type FetchQueryOptions,
  keepPreviousData,
  type QueryClient,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import type { ApiClient } from "../../api/contract/client.ts";
import type { Sent } from "../../api/contract/endpoints.ts";
import type { Bet, BetList, BetStats } from "../../api/contract/schemas/bets.ts";
import type { Timeline } from "../../api/contract/schemas/timeline.ts";
import { useApi } from "../host/provider.tsx";

export const betKey = (idOrCode: string): readonly string[] => ["bet", idOrCode];

export const betQuery = (api: ApiClient, idOrCode: string): FetchQueryOptions<Bet> => ({
  queryKey: betKey(idOrCode),
  queryFn: ({ signal }) => api("GET /bets/{id}", { params: { id: idOrCode }, signal }),
});

export const useBet = (idOrCode: string): UseQueryResult<Bet> => useQuery(betQuery(useApi(), idOrCode));

export function useTimeline(id: string, page: number): UseQueryResult<Timeline> {
  const api = useApi();
  return useQuery({
    queryKey: [...betKey(id), "timeline", page],
    queryFn: ({ signal }) => api("GET /bets/{id}/timeline", { params: { id }, query: { page }, signal }),
    placeholderData: keepPreviousData,
  });
}

/** Caches a bet under both its id and its share code, which updates every view of it. */
export function storeBet(queryClient: QueryClient, bet: Bet): void {
  for (const name of [bet.id, bet.shareCode]) queryClient.setQueryData(betKey(name), bet);
}

/** Keeps showing the previous page while another page of the same list loads. */
export function useMyBets(query: Partial<Sent<"GET /bets/my", "query">> = {}): UseQueryResult<BetList> {
  const api = useApi();
  const { page, ...filter } = query;
  const list = JSON.stringify(filter);
  return useQuery({
    queryKey: ["bets", "my", list, page ?? 1],
    queryFn: ({ signal }) => api("GET /bets/my", { query: { ...filter, page, limit: filter.limit }, signal }),
    placeholderData: (previous, previousQuery) => (previousQuery?.queryKey[2] === list ? previous : undefined),
  });
}

export function useBetStats(): UseQueryResult<BetStats> {
  const api = useApi();
  return useQuery({ queryKey: ["bets", "stats"], queryFn: () => api("GET /users/me/stats") });
}
