import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Group } from "../../api/contract/schemas/groups.ts";
import { useApi } from "../host/provider.tsx";
import { sessionKey, useViewer } from "./session.ts";

/** Someone who is signed out has none. */
export function useMyGroups(): UseQueryResult<Group[]> {
  const api = useApi();
  const viewer = useViewer().data;
  return useQuery({
    queryKey: ["groups", "mine", viewer?.id],
    // Signing out refetches this before it renders again, when `viewer` is still the person who left.
    queryFn: async ({ client }) => (client.getQueryData(sessionKey) ? (await api("GET /groups")).groups : []),
  });
}

/** It waits for the session, since a private group is shown only to its members. */
export function useGroup(id?: string): UseQueryResult<Group> {
  const api = useApi();
  const viewer = useViewer().data;
  return useQuery({
    queryKey: ["groups", id, "alone"],
    queryFn: async () => (await api("GET /groups/{id}", { params: { id: id ?? "" } })).group,
    enabled: Boolean(id && viewer),
  });
}
