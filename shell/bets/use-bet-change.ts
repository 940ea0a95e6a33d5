import { useQueryClient } from "@tanstack/react-query";
import { isApiError } from "../../api/contract/api-error.ts";
import type { ApiClient } from "../../api/contract/client.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { storeBet } from "../../widgets/data/bets.ts";
import { errorMessage } from "../../widgets/data/error-message.ts";
import { refreshAfterChange } from "../../widgets/data/refresh.ts";
import { useChange } from "../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../widgets/host/provider.tsx";

interface BetCall {
  params: { id: string };
}

export interface BetChangeOptions {
  send: (api: ApiClient, call: BetCall) => Promise<{ bet: Bet }>;
  success: string;
  failure: string;
  onDone?: () => void;
}

export interface BetChange {
  run: () => void;
  reset: () => void;
  busy: boolean;
  error: string | null;
}

/** Sends one change to a bet, then refreshes everything on screen. */
export function useBetChange(bet: Bet, { send, success, failure, onDone }: BetChangeOptions): BetChange {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const { mutate, reset, isPending, error } = useChange({
    mutationFn: () => send(api, { params: { id: bet.id } }),
    onSuccess: (answer) => {
      storeBet(queryClient, answer.bet);
      notify({ tone: "success", title: success });
      onDone?.();
      void refreshAfterChange(queryClient);
    },
    onError: (refusal) => {
      if (!isApiError(refusal) || refusal.status !== 409) return;
      // The bet has moved on. Showing it as it stands may remove the control, so a toast carries the reason.
      notify({ tone: "error", title: refusal.message });
      void refreshAfterChange(queryClient);
    },
  });
  return { run: () => mutate(), reset, busy: isPending, error: error && errorMessage(error, failure) };
}
