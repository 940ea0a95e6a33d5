import { type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import { ApiError } from "../../api/contract/api-error.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { CreateBetBody } from "../bet-draft/validate-draft.ts";
import { storeBet } from "../data/bets.ts";
import { wasRefused } from "../data/error-message.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useChange } from "../data/use-change.ts";
import { useApi, useNotify } from "../host/provider.tsx";

interface CreateRequest {
  body: CreateBetBody;
  idempotencyKey: string;
}

/** `onStored` runs even when the form has left the screen meanwhile. */
export function useCreateBet(onStored: () => void): UseMutationResult<Bet, Error, CreateRequest> {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  return useChange({
    async mutationFn(request: CreateRequest) {
      const { betId, bet } = await api("POST /bets", request);
      if (!betId) throw new ApiError(200, { error: "No bet ID received from server", code: "bad_answer" });
      return bet;
    },
    onSuccess(bet) {
      storeBet(queryClient, bet);
      void refreshAfterChange(queryClient);
      notify({ tone: "success", title: "Bet created successfully!" });
      onStored();
    },
    onError(error) {
      if (wasRefused(error)) void refreshAfterChange(queryClient);
    },
  });
}
