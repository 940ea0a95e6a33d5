import type { ReactNode } from "react";
import { previewRuling } from "../../../api/contract/describe-payouts.ts";
import { dollarsFromCents, formatCents, formatDollars } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import { Money } from "../../../widgets/ui/money.tsx";
import { PeopleList } from "../../bets/people-list.tsx";

export function WhoGetsWhat({ bet, optionIndex }: { bet: Bet; optionIndex: number }): ReactNode {
  const { winnerCount, loserCount, named, others, holdNote } = previewRuling(bet, optionIndex);
  return (
    <>
      <p>
        You rule that <b dir="auto">{bet.options[optionIndex]?.text}</b> won.{" "}
        {winnerCount === 0 && `Nobody picked it, so everyone gets their ${formatDollars(bet.stake)} back.`}
      </p>
      {winnerCount > 0 && (
        <PeopleList
          isInForm
          label="Payouts"
          rows={named.map(({ person, payoutCents }) => ({
            person,
            amount: <Money dollars={dollarsFromCents(payoutCents)} />,
          }))}
          rest={
            others.count > 0 && `and ${counted(others.count, "other")}, with ${formatCents(others.totalCents)} in all`
          }
        />
      )}
      <p className="pl-muted pl-small">
        {winnerCount > 0 &&
          loserCount > 0 &&
          `${counted(loserCount, "person loses", "people lose")} their ${formatDollars(bet.stake)} stake. `}
        {holdNote}
      </p>
    </>
  );
}
