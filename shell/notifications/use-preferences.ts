import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Answer } from "../../api/contract/endpoints.ts";
import { useApi } from "../../widgets/host/provider.tsx";

export const preferencesKey = ["notification-preferences"];

/** Which topics the viewer wants on which channel. */
export function usePreferences(): UseQueryResult<Answer<"GET /notifications/preferences">> {
  const api = useApi();
  return useQuery({ queryKey: preferencesKey, queryFn: () => api("GET /notifications/preferences") });
}
