import type { ReactNode } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { Tool } from "./tool.tsx";

export function CloseBetting({ bet }: { bet: Bet }): ReactNode {
  return (
    <Tool
      bet={bet}
      label="Close betting"
      icon="lock"
      title="Close betting now?"
      confirmLabel="Close betting"
      send={(api, call) => api("POST /bets/{id}/close", call)}
      success="Betting is closed."
      failure="Failed to close betting"
    >
      <p>
        {bet.participantCount === 0
          ? "Nobody has joined, so there will be nothing to rule on."
          : "Nobody else can join, and the stakes stay in the pot until the ruling."}{" "}
        {bet.pool
          ? "Every open question locks for good."
          : bet.hidden && "Everyone’s picks are shown, so betting cannot be opened again."}
      </p>
    </Tool>
  );
}
