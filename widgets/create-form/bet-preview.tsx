import type { ReactNode } from "react";
import { optionRows } from "../../api/contract/describe-rows.ts";
import { formatDollars } from "../../api/contract/money.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import type { CreateBetBody } from "../bet-draft/validate-draft.ts";
import { visibilityText } from "../bet-draft/visibility-text.ts";
import { BetFigures } from "../bet-parts/bet-figures.tsx";
import { BetHeading } from "../bet-parts/bet-heading.tsx";
import { OptionBars } from "../kinds/option-bars.tsx";
import { Button } from "../ui/button.tsx";
import { Facts } from "../ui/facts.tsx";
import type { HeadingLevel } from "../ui/heading.tsx";
import { LinkedText } from "../ui/linked-text.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { Badge } from "../ui/status-badge.tsx";
import { formatTime } from "../ui/time-text.ts";

interface BetPreviewProps {
  bet: CreateBetBody;
  creator?: Person | null;
  now: number;
  headingLevel: HeadingLevel;
  busy?: boolean;
  problem?: ReactNode;
  onEdit: () => void;
  onCreate: () => void;
}

/** The card as friends will see it, and the terms that cannot change afterwards. */
export function BetPreview({
  bet,
  creator,
  now,
  headingLevel,
  busy,
  problem,
  onEdit,
  onCreate,
}: BetPreviewProps): ReactNode {
  const players = bet.optionIndex === null ? 0 : 1;
  const options = bet.outcomes.map((text, id) => ({ id, text, voteCount: id === bet.optionIndex ? 1 : 0 }));
  return (
    <Panel cloth className="pl-bet">
      <BetHeading bet={{ ...bet, creator }} badge={<Badge>Preview</Badge>} level={headingLevel} />
      {bet.description && (
        <p className="pl-muted pl-prose" dir="auto">
          <LinkedText text={bet.description} />
        </p>
      )}
      <OptionBars rows={optionRows(options, { pick: bet.optionIndex })} />
      <BetFigures
        pot={bet.wager_amount * players}
        stake={bet.wager_amount}
        players={players}
        msLeft={Date.parse(bet.deadline) - now}
      />
      <Facts
        facts={{
          Deadline: formatTime(bet.deadline),
          "Result expected": formatTime(bet.resolveBy ?? bet.deadline),
          Evidence: <LinkedText text={bet.evidence_requirement} />,
          "Who sees it": visibilityText[bet.visibility].label,
          "You pay now": players > 0 ? `Your stake, ${formatDollars(bet.wager_amount)}` : "Nothing",
        }}
      />
      <p className="pl-muted pl-small">The question, options, stake and evidence cannot be changed later.</p>
      {problem}
      <div className="pl-row pl-row--fill">
        <Button size="large" disabled={busy} onClick={onEdit}>
          Edit Bet
        </Button>
        <Button variant="primary" size="large" busy={busy} onClick={onCreate}>
          {busy ? "Creating..." : "Create Bet"}
        </Button>
      </div>
      <PlayMoneyNote />
    </Panel>
  );
}
