import {
  type FetchQueryOptions,
  type Query,
  type QueryClient,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import type { ApiClient } from "../../api/contract/client.ts";
import type { User } from "../../api/contract/schemas/accounts.ts";
import { useApi } from "../host/provider.tsx";

export const sessionKey = ["session"] as const;

export const sessionQuery = (api: ApiClient): FetchQueryOptions<User | null> => ({
  queryKey: sessionKey,
  queryFn: async () => (await api("GET /auth/session")).user,
});

/** `data` is the signed-in user, null when signed out, and undefined until that is known. */
export const useViewer = (): UseQueryResult<User | null> => useQuery(sessionQuery(useApi()));

/** Whether this browser's session is the user's only access: a guest with no chat account and no merge to come. */
export const losesAccountOnLogout = (user: User): boolean =>
  user.isGuest && !user.signsInFromChat && user.pendingMerge !== "as_guest";

const isPersonal = ({ queryKey }: Query): boolean => queryKey[0] !== sessionKey[0];

/** Call after signing in or out, so that nothing fetched for the previous user is shown to the next. */
export async function setViewer(queryClient: QueryClient, user: User | null): Promise<void> {
  await queryClient.cancelQueries({ queryKey: sessionKey });
  queryClient.setQueryData(sessionKey, user);
  queryClient.removeQueries({ predicate: isPersonal, type: "inactive" });
  await queryClient.invalidateQueries({ predicate: isPersonal });
}
