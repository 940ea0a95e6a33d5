import type { ReactNode } from "react";
import { Link } from "react-router";
import { describeListedBet } from "../../../api/contract/describe-bet.ts";
import { formatTimeLeft } from "../../../api/contract/durations.ts";
import type { BetListItem } from "../../../api/contract/schemas/bets.ts";
import { useMyBets } from "../../../widgets/data/bets.ts";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { useNow } from "../../../widgets/ui/use-now.ts";
import { nextStepPath } from "../../bets/my-bet-list.tsx";
import styles from "./your-turn.module.css";

/** Any more would push the one-line form off a phone's first screen. */
const SHOWN = 3;

function Turn({ bet }: { bet: BetListItem }): ReactNode {
  const now = useNow();
  const { nextStep, reminder = "Your turn" } = describeListedBet(bet, now);
  const locksAt = nextStep?.to === "picks" ? bet.pool?.next?.deadline : undefined;
  // An open pool's results are wanted now, long before it would be refunded.
  const refundAt = bet.status === "active" ? null : bet.refundAt;
  const endsAt = nextStep?.to === "challenge" ? bet.deadline : (locksAt ?? refundAt ?? bet.holdUntil);
  return (
    <li>
      <Link to={nextStepPath(bet.id, nextStep)}>
        <b>{reminder}</b> <bdi>{bet.question}</bdi>{" "}
        {endsAt && <small>{`${formatTimeLeft(Date.parse(endsAt) - now)} left`}</small>}
        <Icon name="arrow-right" />
      </Link>
    </li>
  );
}

/** The bets that wait for the viewer, the most urgent first. */
export function YourTurn(): ReactNode {
  const { data, isError, refetch } = useMyBets({ needsMe: "true", limit: SHOWN });
  if (isError) return <Notice tone="error" title="Failed to check which bets need you" onRetry={refetch} />;
  if (!data?.total) return null;
  return (
    <div className={styles.turns}>
      <ul className="pl-list" aria-label="Your turn">
        {data.bets.map((bet) => (
          <Turn key={bet.id} bet={bet} />
        ))}
      </ul>
      {data.total > SHOWN && <Link to="/my-bets?needsMe=true">{`See all ${data.total} that need you`}</Link>}
    </div>
  );
}
