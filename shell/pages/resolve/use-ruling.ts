import { useQueryClient } from "@tanstack/react-query";
import { ApiError } from "../../../api/contract/api-error.ts";
import type { RulingBody } from "../../../api/contract/schemas/bet-input.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { storeBet } from "../../../widgets/data/bets.ts";
import { type BetChange, useBetChange } from "../../bets/use-bet-change.ts";

const picksOf = (bet: Bet): string =>
  JSON.stringify([
    bet.options,
    bet.optionStakes,
    bet.guesses,
    bet.entries.map(({ id, pick, stake }) => [id, pick, stake]),
  ]);

interface RulingOptions {
  body: RulingBody;
  /** The bet as it stood when the viewer was shown its payouts. Live updates may have changed it since. */
  reviewed: Bet;
  onPicksChanged: (closed: Bet) => void;
  onDone: () => void;
}

/** Closes betting if it is open, then rules, unless the payouts are no longer those that the viewer was shown. */
export function useRuling(bet: Bet, { body, reviewed, onPicksChanged, onDone }: RulingOptions): BetChange {
  const queryClient = useQueryClient();
  return useBetChange(bet, {
    onDone,
    success: "Bet resolved successfully!",
    failure: "Failed to resolve bet",
    send: async (api, call) => {
      const { params } = call;
      if (reviewed.status === "active") {
        // Read first: the deadline may have closed it since this page was opened.
        const current = await api("GET /bets/{id}", { params });
        const closed = current.status === "active" ? (await api("POST /bets/{id}/close", { params })).bet : current;
        storeBet(queryClient, closed);
        if (picksOf(closed) !== picksOf(reviewed)) {
          onPicksChanged(closed);
          throw new ApiError(412, {
            code: "picks_changed",
            error: "Betting is closed, but the picks changed at the last moment. Check the payouts and confirm again.",
          });
        }
      }
      return api("POST /bets/{id}/resolve", { ...call, body });
    },
  });
}
