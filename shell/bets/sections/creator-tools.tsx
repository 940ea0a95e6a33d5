import type { ReactNode } from "react";
import { Link } from "react-router";
import { describeBet } from "../../../api/contract/describe-bet.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { betPath } from "../../routing/paths.ts";
import { CancelBet } from "../tools/cancel-bet.tsx";
import { CloseBetting } from "../tools/close-betting.tsx";
import { EditListing } from "../tools/edit-listing.tsx";
import { Postpone } from "../tools/postpone.tsx";
import { TakeBackRuling } from "../tools/take-back-ruling.tsx";
import styles from "./creator-tools.module.css";

export function CreatorTools({ bet }: { bet: Bet }): ReactNode {
  if (!bet.viewer?.isCreator) return null;
  const { can } = describeBet(bet);
  return (
    <Panel title="Your bet">
      <div className={styles.tools}>
        {can.ruleEarly && (
          <Link to={betPath(bet.id, "resolve")} className={buttonClass({ size: "small" })}>
            <Icon name="flag" /> Resolve early
          </Link>
        )}
        {can.close && <CloseBetting bet={bet} />}
        {can.moveDeadline && <Postpone bet={bet} date="deadline" />}
        {can.moveResultDate && <Postpone bet={bet} date="resolveBy" />}
        {can.takeBack && <TakeBackRuling bet={bet} />}
        <EditListing bet={bet} />
        {can.cancel && (
          <Link to={betPath(bet.id, "repost")} className={buttonClass({ size: "small" })}>
            <Icon name="undo" /> Fix and repost
          </Link>
        )}
        {can.cancel && <CancelBet bet={bet} />}
      </div>
    </Panel>
  );
}
