import { type ReactNode, useState } from "react";
import type { Person } from "../../../api/contract/schemas/accounts.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { PersonChooser } from "../../../widgets/people/person-chooser.tsx";
import { Tool } from "./tool.tsx";

export function NameJudge({ bet }: { bet: Bet }): ReactNode {
  const [judge, setJudge] = useState<Person | null>(null);
  const [wasTried, setWasTried] = useState(false);
  return (
    <Tool
      bet={bet}
      label="Name a judge"
      icon="shield"
      title="Who should judge this bet?"
      confirmLabel="Make them the judge"
      check={() => {
        setWasTried(true);
        return judge !== null;
      }}
      send={(api, call) => api("PATCH /bets/{id}", { ...call, body: { judgeId: judge?.id } })}
      success="The judge has been told."
      failure="Failed to name the judge"
    >
      <p>A judge says who won in your place, and cannot play. Only they can undo it, by stepping down.</p>
      <PersonChooser
        label="Judge"
        value={judge}
        error={wasTried && !judge ? "Choose a person" : null}
        onChange={setJudge}
      />
    </Tool>
  );
}

export function StepDown({ bet }: { bet: Bet }): ReactNode {
  return (
    <Tool
      bet={bet}
      label="Step down"
      icon="logout"
      title="Step down as judge?"
      confirmLabel="Step down"
      send={(api, call) => api("POST /bets/{id}/decline", call)}
      success="You have stepped down."
      failure="Failed to step down"
    >
      <p>
        <bdi>{bet.creator.name}</bdi> will say who won instead, and the players are told.
      </p>
    </Tool>
  );
}
