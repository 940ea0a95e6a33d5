import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { describeBet } from "../../../api/contract/describe-bet.ts";
import { wordRuling } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { SharePanel } from "../../../widgets/share/share-panel.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Dialog } from "../../../widgets/ui/dialog.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { TakeBackRuling } from "../../bets/tools/take-back-ruling.tsx";

export function NextSteps({ bet }: { bet: Bet }): ReactNode {
  const [isSharing, setIsSharing] = useState(false);
  const { can } = describeBet(bet);
  return (
    <Panel title="Next Steps">
      <div className="pl-row pl-row--fill">
        <Link
          to="/create-bet"
          className={buttonClass({ variant: can.rematch ? "secondary" : "primary", size: "small" })}
        >
          Create a New Bet
        </Link>
        <Button size="small" icon="share" onClick={() => setIsSharing(true)}>
          Share Results
        </Button>
        <Link to="/standings" className={buttonClass({ size: "small" })}>
          See the Standings
        </Link>
        <Link to="/dashboard" className={buttonClass({ size: "small" })}>
          Dashboard
        </Link>
        {can.takeBack && <TakeBackRuling bet={bet} />}
      </div>
      <Dialog open={isSharing} title="Share Results" onClose={() => setIsSharing(false)}>
        <SharePanel bet={bet} message={`${bet.question} The result: ${wordRuling(bet)}`} />
      </Dialog>
    </Panel>
  );
}
