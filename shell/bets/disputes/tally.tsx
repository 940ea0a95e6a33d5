import type { ReactNode } from "react";
import { tallyRows } from "../../../api/contract/describe-dispute.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Dispute } from "../../../api/contract/schemas/disputes.ts";
import { OptionBars } from "../../../widgets/kinds/option-bars.tsx";

export function Tally({ bet, dispute }: { bet: Bet; dispute: Dispute }): ReactNode {
  return <OptionBars label="Votes" rows={tallyRows(bet, dispute)} unit="vote" />;
}
