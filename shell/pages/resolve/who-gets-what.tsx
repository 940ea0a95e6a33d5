import type { ReactNode } from "react";
import { previewPoolRuling, previewRuling, type RulingPreview } from "../../../api/contract/describe-payouts.ts";
import { resultClause } from "../../../api/contract/describe-status.ts";
import type { BetResult } from "../../../api/contract/kinds/kind.ts";
import { hasOptions } from "../../../api/contract/kinds/kinds.ts";
import { limits } from "../../../api/contract/limits.ts";
import { dollarsFromCents, formatCents, formatDollars } from "../../../api/contract/money.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { usePoolTable } from "../../../widgets/data/pools.ts";
import { Money } from "../../../widgets/ui/money.tsx";
import { PeopleList } from "../../bets/people-list.tsx";

interface WhoGetsWhatProps {
  bet: Bet;
  result: BetResult;
  preview?: RulingPreview;
}

export function WhoGetsWhat({ bet, result, preview = previewRuling(bet, result) }: WhoGetsWhatProps): ReactNode {
  const { winnerCount, loserCount, named, others, holdNote } = preview;
  const stake = bet.maxStake || bet.challenge ? "stake" : `${formatDollars(bet.stake)} stake`;
  return (
    <>
      <p>
        You rule that <b dir="auto">{resultClause(bet, result)}</b>.{" "}
        {winnerCount === 0 && `Nobody ${hasOptions(bet) ? "picked it" : "wins"}, so everyone gets their ${stake} back.`}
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
        {winnerCount > 0 && loserCount > 0 && `${counted(loserCount, "person loses", "people lose")} their ${stake}. `}
        {holdNote}
      </p>
    </>
  );
}

export function WhoGetsWhatInPool({ bet }: { bet: Bet }): ReactNode {
  return (
    <Loaded query={usePoolTable(bet.id, { limit: limits.namedParticipants })} what="the winners">
      {(table) => <WhoGetsWhat bet={bet} result={{}} preview={previewPoolRuling(bet, table)} />}
    </Loaded>
  );
}
