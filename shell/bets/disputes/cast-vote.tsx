import { type ReactNode, useState } from "react";
import { votersAwaited } from "../../../api/contract/describe-dispute.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { Dispute } from "../../../api/contract/schemas/disputes.ts";
import { Tool } from "../tools/tool.tsx";
import { type Ballot, BallotField, resultOf } from "./ballot-field.tsx";

export function CastVote({ bet, dispute }: { bet: Bet; dispute: Dispute }): ReactNode {
  const [chosen, setChosen] = useState<Ballot>();
  const [wasTried, setWasTried] = useState(false);
  const { vote, voteNeeded } = bet.viewer ?? {};
  const ballot = chosen ?? { chosen: vote?.result };
  const result = resultOf(bet, ballot);

  return (
    <Tool
      bet={bet}
      label={voteNeeded ? "Cast your vote" : "Change your vote"}
      icon={voteNeeded ? "check" : "edit"}
      look={{ variant: voteNeeded ? "primary" : "secondary" }}
      title="Your vote"
      confirmLabel="Vote"
      check={() => {
        setWasTried(true);
        return result !== undefined;
      }}
      send={(api, call) => api("POST /bets/{id}/vote", { ...call, body: { result } })}
      success="Your vote is in."
      failure="Failed to cast your vote"
      onDone={() => setChosen(undefined)}
    >
      <BallotField {...{ bet, ballot, wasTried }} onChange={setChosen} />
      <p className="pl-muted pl-small">
        {voteNeeded && votersAwaited(dispute) === 1
          ? "Yours is the last vote. It ends the dispute at once, and the verdict is final."
          : "You can change your vote until voting ends."}{" "}
        The timeline shows how you voted.
      </p>
    </Tool>
  );
}
