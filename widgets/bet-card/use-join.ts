import { type UseMutationResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { storeBet } from "../data/bets.ts";
import { errorMessage } from "../data/error-message.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { sessionKey } from "../data/session.ts";
import { useChange } from "../data/use-change.ts";
import { useApi, useNotify } from "../host/provider.tsx";
import type { Joining } from "./join-confirmation.tsx";

interface JoinRequest {
  pick: BetPick;
  stake?: number;
  /** The judge whom the card showed. */
  judgeId: string | null;
  /** Makes a guest account first. */
  guestName?: string;
  befriend?: boolean;
}

export interface JoinActions {
  join: UseMutationResult<void, Error, JoinRequest>;
  changePick: UseMutationResult<unknown, Error, BetPick>;
  undo: UseMutationResult<unknown, Error, void>;
  decline: UseMutationResult<unknown, Error, void>;
}

export function useJoin(bet: Bet, onJoined: () => void): JoinActions {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const params = { id: bet.id };

  const join = useChange({
    async mutationFn({ guestName, ...body }: JoinRequest) {
      const guest =
        guestName === undefined
          ? undefined
          : await api("POST /auth/guest", { body: { name: guestName, invitation: bet.shareCode } });
      try {
        await api("POST /bets/{id}/join", { params, body });
      } finally {
        // Also after a failure: a retry must not make a second guest, and a refusal means that the card is stale.
        if (guest) queryClient.setQueryData(sessionKey, guest.user);
        await refreshAfterChange(queryClient);
      }
    },
    onSuccess() {
      notify({ tone: "success", title: bet.challenge ? "Challenge accepted!" : "Successfully joined bet!" });
      onJoined();
    },
  });

  const changePick = useChange({
    mutationFn: (pick: BetPick) => api("PUT /bets/{id}/pick", { params, body: { pick } }),
    onSuccess(answer) {
      storeBet(queryClient, answer.bet);
      notify({ tone: "success", title: "Pick changed" });
    },
    onSettled: () => void refreshAfterChange(queryClient),
  });

  const undo = useChange({
    mutationFn: () => api("POST /bets/{id}/leave", { params }),
    onSuccess(answer) {
      join.reset();
      storeBet(queryClient, answer.bet);
      const title = bet.challenge ? "Challenge withdrawn" : bet.pool ? "You left the pool" : "Pick undone";
      notify({ tone: "info", title, detail: "Your stake is back in your wallet." });
    },
    onError: (error) => notify({ tone: "error", title: errorMessage(error, "Failed to undo your pick") }),
    onSettled: () => void refreshAfterChange(queryClient),
  });

  const decline = useChange({
    mutationFn: () => api("POST /bets/{id}/decline", { params }),
    onSuccess: (answer) => storeBet(queryClient, answer.bet),
    onError: (error) => notify({ tone: "error", title: errorMessage(error, "Failed to decline the challenge") }),
    onSettled: () => void refreshAfterChange(queryClient),
  });

  return { join, changePick, undo, decline };
}

/** Asks who invited the viewer only while they confirm a pick, so that reading a bet costs nothing more. */
export function useInviter(bet: Bet, isConfirming: boolean): Joining["inviter"] {
  const api = useApi();
  const [befriend, onChange] = useState(true);
  const { data } = useQuery({
    queryKey: ["friends", "inviter", bet.id],
    queryFn: () => api("GET /bets/{id}/inviter", { params: { id: bet.id } }),
    enabled: isConfirming && bet.viewer?.pick === null,
  });
  return data?.inviter ? { name: data.inviter.name, befriend, onChange } : undefined;
}
