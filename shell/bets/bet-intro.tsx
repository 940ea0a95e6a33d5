import type { ReactNode } from "react";
import { describeBet } from "../../api/contract/describe-bet.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { BetHeading } from "../../widgets/bet-parts/bet-heading.tsx";
import { LinkedText } from "../../widgets/ui/linked-text.tsx";
import { StatusBadge } from "../../widgets/ui/status-badge.tsx";

/** Says which bet a panel is about. */
export function BetIntro({ bet }: { bet: Bet }): ReactNode {
  return (
    <div className="pl-stack pl-bet">
      <BetHeading bet={bet} badge={<StatusBadge badge={describeBet(bet).badge} />} level={2} compact />
      {bet.description && (
        <p className="pl-muted pl-prose" dir="auto">
          <LinkedText text={bet.description} />
        </p>
      )}
    </div>
  );
}
