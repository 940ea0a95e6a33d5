import type { ReactNode, Ref } from "react";
import { describeBet } from "../../api/contract/describe-bet.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { BetFigures } from "../bet-parts/bet-figures.tsx";
import { BetHeading } from "../bet-parts/bet-heading.tsx";
import { kindViews } from "../kinds/kinds.ts";
import { Celebration } from "../ui/celebration.tsx";
import type { HeadingLevel } from "../ui/heading.tsx";
import { LinkedText } from "../ui/linked-text.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { Time } from "../ui/time.tsx";
import { JoinConfirmation, type Joining } from "./join-confirmation.tsx";
import { type StatusActions, StatusNotice } from "./status-notice.tsx";
import "./bet-card.css";

export interface BetCardViewProps extends StatusActions {
  bet: Bet;
  /** Absent on a cached card, which has no clock and so gives the deadline in place of a countdown. */
  now?: number;
  compact?: boolean;
  headingLevel?: HeadingLevel;
  joining?: Joining;
  onSelect?: (optionIndex: number) => void;
  /** For a card that is cached and runs no React: makes its options links. */
  optionHref?: (optionIndex: number) => string;
  /** The part that changes after a press, so that focus can follow. */
  nextStepRef?: Ref<HTMLDivElement>;
  /** A problem to show above the foot of the card. */
  children?: ReactNode;
}

export function BetCardView(props: BetCardViewProps): ReactNode {
  const { bet, now, compact, headingLevel = 2, onSelect, optionHref, nextStepRef, children } = props;
  const description = describeBet(bet, now);
  const { status, badge, can, hasWon, msLeft, labels } = description;
  const { Picture, PickInput } = kindViews[bet.kind];
  const picture = { rows: description.rows, compact };
  const joining = can.join ? props.joining : undefined;

  return (
    <Panel cloth className={`pl-widget pl-bet${status === "disputed" ? " pl-disputed" : ""}`}>
      {hasWon && <Celebration />}
      <BetHeading bet={bet} badge={<StatusBadge badge={badge} />} level={headingLevel} compact={compact} />
      {bet.description && !compact && (
        <p className="pl-muted pl-prose" dir="auto">
          <LinkedText text={bet.description} />
        </p>
      )}
      {can.join ? (
        <PickInput {...picture} selected={joining?.optionIndex} onSelect={onSelect} pickHref={optionHref} />
      ) : (
        <Picture {...picture} />
      )}
      <div className="pl-bet__next" ref={nextStepRef} tabIndex={-1}>
        {joining ? (
          <JoinConfirmation bet={bet} joining={joining} />
        ) : (
          <StatusNotice {...props} description={description} />
        )}
        {can.join && (onSelect || optionHref) && !joining && (
          <p className="pl-muted pl-small">Pick an option to join.</p>
        )}
      </div>
      <BetFigures pot={bet.totalPot} stake={bet.stake} players={bet.participantCount} msLeft={msLeft} />
      {children}
      <div className="pl-row pl-row--spread pl-bet__foot">
        <PlayMoneyNote>No cash value.</PlayMoneyNote>
        {(!compact || optionHref) && (
          <p>
            {labels.deadline} <Time at={bet.closedAt ?? bet.cancellation?.at ?? bet.deadline} />
          </p>
        )}
      </div>
    </Panel>
  );
}
