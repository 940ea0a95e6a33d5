import { type ReactNode, useState } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { TextArea } from "../../../widgets/ui/field.tsx";
import { Tool } from "./tool.tsx";

export function CancelBet({ bet }: { bet: Bet }): ReactNode {
  const [reason, setReason] = useState("");
  return (
    <Tool
      bet={bet}
      label="Cancel bet"
      icon="close"
      title="Cancel this bet?"
      confirmLabel="Cancel bet and refund"
      danger
      send={(api, call) => api("POST /bets/{id}/cancel", { ...call, body: { reason } })}
      success="Bet canceled successfully!"
      failure="Failed to cancel bet"
    >
      <p>Every stake is returned, at once and for good.</p>
      <TextArea
        label="Reason (optional)"
        hint="Everyone who opens the bet can read it."
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </Tool>
  );
}
