import type { ReactNode, Ref } from "react";
import { describeBet } from "../../api/contract/describe-bet.ts";
import { hasOptions, isSameResult } from "../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { BetFigures } from "../bet-parts/bet-figures.tsx";
import { BetHeading } from "../bet-parts/bet-heading.tsx";
import type { PickInputProps } from "../kinds/kind.ts";
import { KindPickInput, KindPicture } from "../kinds/kinds.tsx";
import { Celebration } from "../ui/celebration.tsx";
import type { HeadingLevel } from "../ui/heading.tsx";
import { Icon } from "../ui/icon.tsx";
import { LinkedText } from "../ui/linked-text.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";
import { Time } from "../ui/time.tsx";
import { ChallengeOffer } from "./challenge-offer.tsx";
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
  onSelect?: PickInputProps["onSelect"];
  /** For a card that is cached and runs no React: makes links of what would be pressed. */
  pickHref?: PickInputProps["pickHref"];
  declining?: boolean;
  onDecline?: () => void;
  /** The part that changes after a press, so that focus can follow. */
  nextStepRef?: Ref<HTMLDivElement>;
  underStatus?: ReactNode;
  /** A pool's sheet of picks and its table. */
  poolSection?: ReactNode;
  /** A problem to show above the foot of the card. */
  children?: ReactNode;
}

export function BetCardView(props: BetCardViewProps): ReactNode {
  const { bet, now, compact, headingLevel = 2, onSelect, pickHref, nextStepRef, children } = props;
  const description = describeBet(bet, now);
  const { status, badge, can, hasWon, msLeft, labels } = description;
  const { challenge, judge } = bet;
  const canPick = can.join || can.changePick;
  const pending = props.joining?.pick;
  const isOnOffer = canPick && (!challenge || pending === challenge.option);
  const joining = isOnOffer && !isSameResult(pending, bet.viewer?.pick) ? props.joining : undefined;

  return (
    <Panel cloth className={`pl-widget pl-bet${status === "disputed" ? " pl-disputed" : ""}`}>
      {hasWon && <Celebration />}
      <BetHeading bet={bet} badge={<StatusBadge badge={badge} />} level={headingLevel} compact={compact} />
      {bet.description && !compact && (
        <p className="pl-muted pl-prose" dir="auto">
          <LinkedText text={bet.description} />
        </p>
      )}
      {canPick ? (
        <KindPickInput bet={bet} compact={compact} selected={joining?.pick} onSelect={onSelect} pickHref={pickHref} />
      ) : (
        <KindPicture bet={bet} compact={compact} />
      )}
      {judge && (
        <p className="pl-muted pl-small">
          <Icon name="shield" /> Judged by <b dir="auto">{judge.name}</b>, who does not play.
        </p>
      )}
      <div className="pl-bet__next" ref={nextStepRef} tabIndex={-1}>
        {joining ? (
          <JoinConfirmation bet={bet} joining={joining} isChange={can.changePick} />
        ) : challenge && can.join ? (
          <ChallengeOffer {...props} challenge={challenge} />
        ) : (
          <StatusNotice {...props} description={description} />
        )}
        {canPick && !challenge && hasOptions(bet) && (onSelect || pickHref) && !joining && (
          <p className="pl-muted pl-small">
            {can.join ? "Pick an option to join." : "Pick another option to change your mind."}
          </p>
        )}
      </div>
      {props.underStatus}
      <BetFigures
        pot={bet.totalPot}
        stake={bet.stake}
        maxStake={bet.maxStake}
        challenge={bet.challenge}
        players={bet.participantCount}
        msLeft={msLeft}
      />
      {props.poolSection}
      {children}
      <div className="pl-row pl-row--spread pl-bet__foot">
        <PlayMoneyNote>No cash value.</PlayMoneyNote>
        {(!compact || pickHref) && (
          <p>
            {labels.deadline} <Time at={bet.closedAt ?? bet.cancellation?.at ?? bet.deadline} />
          </p>
        )}
      </div>
    </Panel>
  );
}
