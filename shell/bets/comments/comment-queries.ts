import {
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Evidence, Thread } from "../../../api/contract/schemas/comments.ts";
import { betKey } from "../../../widgets/data/bets.ts";
import { useApi } from "../../../widgets/host/provider.tsx";

/** The key starts with the bet's own, so that every live update to the bet refetches its comments. */
export const threadKey = (betId: string): string[] => [...betKey(betId), "thread"];

export function useThread(id: string): UseInfiniteQueryResult<InfiniteData<Thread>> {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: threadKey(id),
    queryFn: ({ pageParam, signal }) =>
      api("GET /bets/{id}/comments", { params: { id }, query: { before: pageParam }, signal }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ earlier }) => earlier,
  });
}

/** Fetches nothing for an open bet, which has no evidence, or for a signed-out reader, who may not see it. */
export function useEvidence({ id, status, viewer }: Bet): UseQueryResult<Evidence[]> {
  const api = useApi();
  return useQuery({
    queryKey: [...betKey(id), "evidence"],
    queryFn: async ({ signal }) => (await api("GET /bets/{id}/evidence", { params: { id }, signal })).evidence,
    enabled: Boolean(viewer) && status !== "active",
  });
}
