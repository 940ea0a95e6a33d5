import type { ReactNode } from "react";
import { describeOutcome } from "../../../api/contract/describe-payouts.ts";
import { wordRuling } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { Celebration } from "../../../widgets/ui/celebration.tsx";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { Money } from "../../../widgets/ui/money.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import styles from "./resolution.module.css";

/** Shows the result, and what it paid the viewer. */
export function OutcomeBanner({ bet }: { bet: Bet }): ReactNode {
  const { icon, title, text } = describeOutcome(bet);
  const { outcome, payout } = bet.viewer ?? {};
  return (
    <Panel cloth>
      {outcome === "won" && <Celebration />}
      <div className={styles.banner} data-outcome={outcome}>
        <span className={styles.medal}>
          <Icon name={icon} size={36} />
        </span>
        <h1 className={styles.kicker}>Bet Resolved!</h1>
        <h2 className={styles.verdict}>{title}</h2>
        {payout ? (
          <p className={styles.payout}>
            <Money dollars={payout} />
          </p>
        ) : null}
        <p className="pl-muted">{text}</p>
        <p className={styles.result}>
          <bdi>{bet.question}</bdi> <b dir="auto">{wordRuling(bet)}</b>
        </p>
      </div>
    </Panel>
  );
}
