import type { ReactNode } from "react";
import { describeBet } from "../../../api/contract/describe-bet.ts";
import { describeHold } from "../../../api/contract/describe-payouts.ts";
import { resultClause } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { OpenDispute } from "../disputes/open-dispute.tsx";
import { useBetChange } from "../use-bet-change.ts";

/** Says when held payouts are released, and lets a player who may object accept or dispute the result. */
export function Hold({ bet }: { bet: Bet }): ReactNode {
  const accept = useBetChange(bet, {
    send: (api, call) =>
      api("POST /bets/{id}/accept", { ...call, body: { result: bet.result ?? undefined, resolvedAt: bet.resolvedAt } }),
    success: "Result accepted. Good sport!",
    failure: "Failed to accept the result",
  });
  const { heldUntil } = describeBet(bet);
  if (!heldUntil) return null;
  const { canAccept, canDispute, accepted } = bet.viewer ?? {};
  const { title, what, who, effect } = describeHold(bet);
  return (
    <>
      <Notice
        tone="warning"
        title={canAccept ? `Do you agree that ${resultClause(bet, bet.result)}?` : title}
        action={
          canAccept && (
            <>
              <Button variant="primary" icon="check" busy={accept.busy} onClick={accept.run}>
                Accept result
              </Button>
              {canDispute && <OpenDispute bet={bet} />}
            </>
          )
        }
      >
        {accepted && "You have accepted this result. "}
        {canDispute ? (
          <>
            If not, dispute it by <Time at={heldUntil} /> and everyone votes. Accepting {effect}, and cannot be undone.
          </>
        ) : (
          <>
            {what} can be spent from <Time at={heldUntil} />, or once {who} accepts (
            {counted(bet.awaitingAcceptance, "person", "people")} to go). Until then the result can be disputed.
          </>
        )}
      </Notice>
      {accept.error && <Notice tone="error">{accept.error}</Notice>}
    </>
  );
}
