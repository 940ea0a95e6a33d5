import type { ReactNode } from "react";
import { Link } from "react-router";
import { describePopularBet } from "../../api/contract/describe-bet.ts";
import type { PopularBet } from "../../api/contract/schemas/popular.ts";
import { BetFigures } from "../../widgets/bet-parts/bet-figures.tsx";
import { BetHeading } from "../../widgets/bet-parts/bet-heading.tsx";
import { ListedPicks } from "../../widgets/bet-parts/listed-picks.tsx";
import { buttonClass } from "../../widgets/ui/button.tsx";
import type { HeadingLevel } from "../../widgets/ui/heading.tsx";
import { Icon } from "../../widgets/ui/icon.tsx";
import { Panel } from "../../widgets/ui/panel.tsx";
import { Badge } from "../../widgets/ui/status-badge.tsx";
import { useNow } from "../../widgets/ui/use-now.ts";
import styles from "./popular-card.module.css";

interface PopularCardProps {
  bet: PopularBet;
  /** Where the bet is read and joined. */
  to: string;
  headingLevel: HeadingLevel;
}

export function PopularCard({ bet, to, headingLevel }: PopularCardProps): ReactNode {
  const now = useNow(undefined, bet.deadline);
  const { isOpen, msLeft, rows, note, canJoin } = describePopularBet(bet, now);
  return (
    <li className={styles.card}>
      <Panel className="pl-widget pl-bet">
        <BetHeading bet={bet} badge={bet.isHot && <Badge tone="orange">Hot</Badge>} level={headingLevel} compact />
        <ListedPicks bet={bet} rows={rows} players={bet.participants} ownPick={bet.viewerPick} />
        <BetFigures
          pot={bet.totalPot}
          stake={bet.wagerAmount}
          maxStake={bet.maxStake}
          challenge={bet.challenge}
          players={bet.participants}
          msLeft={msLeft}
        />
        <p className="pl-muted pl-small">
          <Icon name={isOpen ? "users" : "lock"} /> {note}
        </p>
        <div className="pl-row pl-row--fill">
          <Link to={to} className={buttonClass({ size: "small" })}>
            View Details
          </Link>
          {canJoin && (
            <Link to={to} className={buttonClass({ size: "small", variant: "primary" })}>
              Join Bet
            </Link>
          )}
        </div>
      </Panel>
    </li>
  );
}
