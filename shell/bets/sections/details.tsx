import type { ReactNode } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { visibilityText } from "../../../widgets/bet-draft/visibility-text.ts";
import { Facts } from "../../../widgets/ui/facts.tsx";
import { LinkedText } from "../../../widgets/ui/linked-text.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { Timeline } from "./timeline.tsx";

export function Details({ bet }: { bet: Bet }): ReactNode {
  const closedEarly = bet.closedAt && Date.parse(bet.closedAt) < Date.parse(bet.deadline) && bet.closedAt;
  const isExpectedLater = bet.status !== "cancelled" && bet.resolveBy !== (closedEarly || bet.deadline);
  return (
    <Panel title="Details">
      <Facts
        facts={{
          Judge: bet.judge && <bdi>{bet.judge.name}</bdi>,
          Deadline: <Time at={bet.deadline} />,
          [bet.challenge && bet.participantCount > 1 ? "Accepted" : "Closed early"]: closedEarly && (
            <Time at={closedEarly} />
          ),
          "Result expected": isExpectedLater && <Time at={bet.resolveBy} />,
          "Refund if never ruled": bet.refundAt && <Time at={bet.refundAt} />,
          Created: <Time at={bet.createdAt} dateOnly />,
          "Who sees it": bet.viewer?.isCreator && visibilityText[bet.visibility].label,
          "Evidence requirement": <LinkedText text={bet.evidenceRequirement} />,
        }}
      />
      <Timeline bet={bet} />
    </Panel>
  );
}
