import type { ReactNode } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { Tool } from "./tool.tsx";

export function LeaveOut({ bet }: { bet: Bet }): ReactNode {
  const isLeftOut = !bet.group?.isLeftOut;
  const label = isLeftOut ? "Leave out of the table" : "Count in the table";
  return (
    <Tool
      bet={bet}
      label={label}
      icon="list"
      title={`${label}?`}
      confirmLabel={isLeftOut ? "Leave it out" : "Count it"}
      send={(api, call) => api("PUT /bets/{id}/left-out", { ...call, body: { isLeftOut } })}
      success={isLeftOut ? "The bet is left out of the table." : "The bet counts in the table again."}
      failure="Failed to change the group’s table"
    >
      <p>
        This changes only the table of <b dir="auto">{bet.group?.name}</b>. Stakes and payouts stay as they are, and the
        bet’s timeline shows that you did it.
      </p>
    </Tool>
  );
}

export function StopRepeating({ bet }: { bet: Bet }): ReactNode {
  return (
    <Tool
      bet={bet}
      label="Stop repeating"
      icon="close"
      title="Stop repeating this bet?"
      confirmLabel="Stop repeating"
      send={(api, call) => api("DELETE /bets/{id}/repeat", call)}
      success="It will not repeat again."
      failure="Failed to stop it repeating"
    >
      <p>No new one will open. Any that is running carries on to its result.</p>
    </Tool>
  );
}
