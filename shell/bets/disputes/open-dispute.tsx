import { type ReactNode, useState } from "react";
import { verdictRule } from "../../../api/contract/describe-dispute.ts";
import { rulerOf } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { isBlank } from "../../../api/contract/text.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { Money } from "../../../widgets/ui/money.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { toAttachments } from "../comments/attached.ts";
import { TextWithAttachments } from "../comments/text-with-attachments.tsx";
import { useAttaching } from "../comments/use-attaching.ts";
import { proseProblem } from "../prose-problem.ts";
import { Tool } from "../tools/tool.tsx";
import { BallotField, resultOf } from "./ballot-field.tsx";
import { BLANK_DRAFT, useDisputeDraft } from "./use-dispute-draft.ts";

const problemWith = (reason: string): string | null =>
  isBlank(reason) ? "Please say why the ruling is wrong" : proseProblem("Reason", reason);

export function OpenDispute({ bet }: { bet: Bet }): ReactNode {
  const [draft, change] = useDisputeDraft(bet.id);
  const attaching = useAttaching(draft, change);
  const [wasTried, setWasTried] = useState(false);
  const voteSeconds = useSite().data?.voteWindowSeconds;
  const claim = resultOf(bet, draft.ballot);
  const reasonProblem = problemWith(draft.reason);
  const body = { reason: draft.reason, result: claim, ...toAttachments(draft) };

  return (
    <Tool
      bet={bet}
      label="Dispute result"
      icon="flag"
      look={{ variant: "secondary" }}
      title="Dispute this result"
      confirmLabel="Start the vote"
      check={() => {
        setWasTried(true);
        return claim !== undefined && !reasonProblem && attaching.isReady;
      }}
      send={(api, call) => api("POST /bets/{id}/dispute", { ...call, body })}
      success="Result disputed. The vote is open."
      failure="Failed to dispute the result"
      onDone={() => change(() => BLANK_DRAFT)}
    >
      <p className="pl-small">
        The <Money dollars={bet.totalPot} /> pot stays held while the players and <bdi>{rulerOf(bet).name}</bdi> vote
        {voteSeconds && (
          <>
            , until <Time at={new Date(Date.now() + voteSeconds * 1000).toISOString()} /> at the latest
          </>
        )}
        . Disputing costs nothing, but cannot be withdrawn.
      </p>
      <p className="pl-small">{verdictRule(bet)}</p>
      <BallotField {...{ bet, wasTried }} ballot={draft.ballot} onChange={(ballot) => change(() => ({ ballot }))} />
      <TextWithAttachments
        {...{ attaching, wasTried }}
        label="Why is the ruling wrong?"
        hint="Everyone who is signed in and opens the bet can see this and your evidence. Neither can be deleted."
        required
        value={draft.reason}
        error={wasTried ? reasonProblem : null}
        onChange={({ target }) => change(() => ({ reason: target.value }))}
      />
    </Tool>
  );
}
