import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ChatAccount } from "../../api/contract/schemas/chat.ts";
import { useApi } from "../../widgets/host/provider.tsx";

/** The key starts with "sessions" to get live updates, so an account linked in chat shows here at once. */
export function useChatAccounts(): UseQueryResult<ChatAccount[]> {
  const api = useApi();
  return useQuery({
    queryKey: ["sessions", "chat-accounts"],
    queryFn: async () => (await api("GET /users/me/chat-accounts")).accounts,
  });
}

export const platformNames = { discord: "Discord", slack: "Slack" } as const;
