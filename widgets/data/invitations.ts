import { type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import { useApi, useNotify } from "../host/provider.tsx";
import { useChange } from "./use-change.ts";

interface Invitation {
  betId: string;
  userIds: string[];
}

export function useInvite(onSent?: () => void): UseMutationResult<unknown, Error, Invitation> {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  return useChange({
    mutationFn: ({ betId, userIds }: Invitation) =>
      api("POST /bets/{id}/invitations", { params: { id: betId }, body: { userIds } }),
    onSuccess(_, { userIds }) {
      notify({
        tone: "success",
        title: userIds.length === 1 ? "Invitation sent" : `${userIds.length} invitations sent`,
      });
      void queryClient.invalidateQueries({ queryKey: ["friends", "invitees"] });
      onSent?.();
    },
  });
}
