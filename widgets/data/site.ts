import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Answer } from "../../api/contract/endpoints.ts";
import { useApi } from "../host/provider.tsx";

/** The site's public settings. They change only when the server restarts, so they are fetched once. */
export function useSite(): UseQueryResult<Answer<"GET /site">> {
  const api = useApi();
  return useQuery({ queryKey: ["site"], queryFn: () => api("GET /site"), staleTime: Number.POSITIVE_INFINITY });
}
