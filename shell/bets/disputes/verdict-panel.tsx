import type { ReactNode } from "react";
import { tallyReason, verdictWording } from "../../../api/contract/describe-dispute.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Claims } from "./claims.tsx";
import { Tally } from "./tally.tsx";

export function VerdictPanel({ bet }: { bet: Bet }): ReactNode {
  const { dispute } = bet;
  if (!dispute?.verdict) return null;
  const { icon, title, money } = verdictWording[dispute.verdict];
  return (
    <Panel
      aria-label="The verdict"
      title="The verdict"
      className="pl-widget"
      action={
        <span className="pl-muted pl-small">
          {dispute.votesCast.toLocaleString("en-US")} of {dispute.voterCount.toLocaleString("en-US")} voted
        </span>
      }
    >
      <Notice icon={icon} title={title}>
        {tallyReason(bet, dispute)} {money} This is final.
      </Notice>
      <Claims bet={bet} dispute={dispute} />
      <Tally bet={bet} dispute={dispute} />
    </Panel>
  );
}
