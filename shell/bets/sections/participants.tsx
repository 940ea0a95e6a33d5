import { type ReactNode, useState } from "react";
import { describeBet } from "../../../api/contract/describe-bet.ts";
import { wordPick } from "../../../api/contract/kinds/kinds.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Money } from "../../../widgets/ui/money.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { PeopleList } from "../people-list.tsx";

const SHOWN_AT_FIRST = 8;

export function Participants({ bet }: { bet: Bet }): ReactNode {
  const [isExpanded, setIsExpanded] = useState(false);
  // A pool's table lists its players.
  if (!bet.viewer || bet.pool) return null;
  const shown = isExpanded ? bet.entries : bet.entries.slice(0, SHOWN_AT_FIRST);
  const others = bet.participantCount - shown.length;
  return (
    <Panel
      title="Participants"
      action={<span className="pl-muted pl-small">{counted(bet.participantCount, "person", "people")}</span>}
    >
      {shown.length === 0 ? (
        <p className="pl-muted">{describeBet(bet).labels.noPlayers}</p>
      ) : (
        <PeopleList
          label="Participants"
          rows={shown.map((person) => ({
            person,
            note: person.pick === null ? "Has picked" : wordPick(bet, person.pick),
            amount: (bet.maxStake || bet.challenge) && <Money dollars={person.stake} />,
          }))}
          rest={others > 0 && `and ${counted(others, "other")}`}
        />
      )}
      {bet.entries.length > SHOWN_AT_FIRST && (
        <Button size="small" onClick={() => setIsExpanded(!isExpanded)}>
          {isExpanded ? "Show fewer" : "Show more"}
        </Button>
      )}
    </Panel>
  );
}
