import type { ReactNode } from "react";
import { describeBet } from "../../api/contract/describe-bet.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { withQuery } from "../host/with-query.ts";
import { Time } from "../ui/time.tsx";
import { BetCardView, type BetCardViewProps } from "./bet-card-view.tsx";

type ReaderBetCardProps = Pick<BetCardViewProps, "compact" | "headingLevel" | "children"> & {
  bet: Bet;
  /** Shown once betting is over, when the options are no longer links. */
  onward?: ReactNode;
};

/** The card as the server draws it, for a signed-out reader who has no React yet. Await `loadKind` first. */
export function ReaderBetCard({ bet, onward, children, ...look }: ReaderBetCardProps): ReactNode {
  const { isOpen, resultExpectedAt } = describeBet(bet);
  return (
    <BetCardView
      {...look}
      bet={bet}
      pickHref={(pick) => withQuery(`/b/${bet.shareCode}`, { pick: JSON.stringify(pick) })}
    >
      {!isOpen && (
        <p className="pl-row pl-row--spread pl-small">
          {resultExpectedAt && (
            <span className="pl-muted">
              Result expected <Time at={resultExpectedAt} />
            </span>
          )}
          {onward}
        </p>
      )}
      {children}
    </BetCardView>
  );
}
