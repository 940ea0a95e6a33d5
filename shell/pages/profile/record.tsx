import type { ReactNode } from "react";
import type { Profile } from "../../../api/contract/schemas/standings.ts";
import { counted } from "../../../api/contract/text.ts";
import { Money } from "../../../widgets/ui/money.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import styles from "./profile.module.css";

export function Scores({ scores }: { scores: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.scores}>
      {Object.entries(scores).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === "number" ? value.toLocaleString("en-US") : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Results({ profile: { record, relation } }: { profile: Profile }): ReactNode {
  const { netWinnings, wins, losses, provisional } = record;
  return (
    <div className="pl-stack pl-stack--tight">
      <Scores scores={{ "Net winnings": <Money dollars={netWinnings} signed />, Won: wins, Lost: losses }} />
      <p className="pl-muted pl-small">
        Play money, over {relation === "you" ? "all your bets" : "the bets that you can see"}.{" "}
        {provisional > 0 && `${counted(provisional, "result is", "results are")} not final.`}
      </p>
    </div>
  );
}

export function CreatorRecord({ profile: { asCreator } }: { profile: Profile }): ReactNode {
  return (
    <Panel title="As a Bet’s Creator">
      <Scores
        scores={{
          "Cancelled after closing": asCreator.lateCancellations,
          "Rulings overturned": asCreator.overturned,
          "Never ruled": asCreator.neverRuled,
        }}
      />
    </Panel>
  );
}
