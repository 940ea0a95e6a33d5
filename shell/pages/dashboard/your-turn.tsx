import type { ReactNode } from "react";
import { Link } from "react-router";
import { describeListedBet } from "../../../api/contract/describe-bet.ts";
import { useBetStats, useMyBets } from "../../../widgets/data/bets.ts";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { nextStepPath } from "../../bets/my-bet-list.tsx";
import styles from "./your-turn.module.css";

const SHOWN = 3;

function Waiting(): ReactNode {
  const bets = useMyBets({ status: "pending,disputed" })
    .data?.bets.map((bet) => ({ ...bet, ...describeListedBet(bet, Date.now()) }))
    .filter(({ reminder }) => reminder);
  if (!bets?.length) return null;
  return (
    <ul className={styles.turns} aria-label="Your turn">
      {bets.slice(0, SHOWN).map(({ id, question, nextStep, reminder }) => (
        <li key={id}>
          <Link to={nextStepPath(id, nextStep)}>
            <span>
              <b>{reminder}</b> <bdi>{question}</bdi>
            </span>
            <Icon name="arrow-right" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Links to the bets that wait for the viewer. It shares its query with the Pending tab, which reports any failure. */
export function YourTurn(): ReactNode {
  const counts = useBetStats().data?.counts;
  return counts?.pending || counts?.disputed ? <Waiting /> : null;
}
