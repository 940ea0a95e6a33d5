import type { ReactNode } from "react";
import { wordPick } from "../../api/contract/kinds/kinds.ts";
import { formatDollars } from "../../api/contract/money.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

export interface ChallengeActions {
  onSelect?: (option: number) => void;
  pickHref?: (option: number) => string;
  declining?: boolean;
  onDecline?: () => void;
}

interface ChallengeOfferProps extends ChallengeActions {
  bet: Bet;
  challenge: NonNullable<Bet["challenge"]>;
}

/** A challenge has one side left, so it is accepted or declined rather than picked. */
export function ChallengeOffer(props: ChallengeOfferProps): ReactNode {
  const { bet, challenge, onSelect, pickHref, declining, onDecline } = props;
  const { option, isOpenToAll } = challenge;
  const whom = bet.viewer?.isChallenged ? "you" : isOpenToAll ? "anyone" : "a friend";
  const actions = (
    <>
      {onSelect && (
        <Button variant="primary" disabled={declining} onClick={() => onSelect(option)}>
          Accept
        </Button>
      )}
      {pickHref && (
        <a className={buttonClass({ variant: "primary" })} href={pickHref(option)} data-press={option}>
          Accept
        </a>
      )}
      {onDecline && (
        <Button busy={declining} onClick={onDecline}>
          Decline
        </Button>
      )}
    </>
  );
  const title = (
    <>
      <bdi>{bet.creator.name}</bdi> challenges {whom}
    </>
  );
  return (
    <Notice icon="flame" title={title} action={actions}>
      Put {formatDollars(challenge.stake)} on “<bdi>{wordPick(bet, option)}</bdi>” against their{" "}
      {formatDollars(bet.stake)}. The winner takes both.
    </Notice>
  );
}
