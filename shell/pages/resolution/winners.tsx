import type { ReactNode } from "react";
import { countWinners } from "../../../api/contract/describe-picks.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import { Money } from "../../../widgets/ui/money.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { PlayMoneyNote } from "../../../widgets/ui/play-money-note.tsx";
import { PeopleList } from "../../bets/people-list.tsx";

export function Winners({ bet }: { bet: Bet }): ReactNode {
  const unnamed = countWinners(bet) - bet.winners.length;
  return (
    <Panel title="Winners">
      {bet.winners.length === 0 ? (
        <p className="pl-muted">No winners for this bet</p>
      ) : (
        <>
          <PeopleList
            label="Winners"
            rows={bet.winners.map((person) => ({ person, amount: <Money dollars={person.payout} /> }))}
            rest={unnamed > 0 && `and ${counted(unnamed, "other")}`}
          />
          <p className="pl-muted pl-small">
            {bet.final
              ? "Payouts have been automatically added to the winners' wallets. This result is final."
              : "These payouts are held, and can still change, until the result is final."}
          </p>
        </>
      )}
      <PlayMoneyNote />
    </Panel>
  );
}
