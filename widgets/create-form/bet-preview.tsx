import type { ReactNode } from "react";
import { optionRows } from "../../api/contract/describe-rows.ts";
import { wordPick } from "../../api/contract/kinds/kinds.ts";
import { limits } from "../../api/contract/limits.ts";
import { formatDollars } from "../../api/contract/money.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import { counted } from "../../api/contract/text.ts";
import type { BetDraft } from "../bet-draft/draft.ts";
import { ruleFacts } from "../bet-draft/rule-facts.tsx";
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
  /** It has the names of the people whose ids are in `bet`. */
  draft: BetDraft;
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
  draft,
  creator,
  now,
  headingLevel,
  busy,
  problem,
  onEdit,
  onCreate,
}: BetPreviewProps): ReactNode {
  const { kind, pick, outcomes = [], challenge } = bet;
  const paid = pick === null ? 0 : (bet.stake ?? bet.wager_amount);
  const options = outcomes.map((text, id) => ({ id, text, voteCount: id === pick ? 1 : 0 }));
  const stakes = bet.maxStake || challenge ? options.map(({ voteCount }) => voteCount * paid) : undefined;
  const rows = optionRows(options, { pick, stakes }).map((row) =>
    challenge ? { ...row, count: null, percent: null } : row,
  );
  const [shown, folded] = [rows.slice(0, limits.maxOptions), rows.slice(limits.maxOptions)];
  const isPickUnseen = pick !== null && !shown.some(({ isPicked }) => isPicked);
  return (
    <Panel cloth className="pl-bet">
      <BetHeading bet={{ ...bet, creator }} badge={<Badge>Preview</Badge>} level={headingLevel} />
      {bet.description && (
        <p className="pl-muted pl-prose" dir="auto">
          <LinkedText text={bet.description} />
        </p>
      )}
      {shown.length > 0 && <OptionBars rows={shown} />}
      {folded.length > 0 && (
        <details className="pl-disclosure">
          <summary>{counted(folded.length, "more option")}</summary>
          <OptionBars compact rows={folded} />
        </details>
      )}
      <BetFigures
        pot={paid}
        stake={bet.wager_amount}
        maxStake={bet.maxStake}
        challenge={challenge}
        players={pick === null ? 0 : 1}
        msLeft={Date.parse(bet.deadline) - now}
      />
      <Facts
        facts={{
          "Your pick": isPickUnseen && <bdi>{wordPick({ kind, terms: bet }, pick)}</bdi>,
          ...ruleFacts({ kind, terms: bet, hidden: bet.hidden, judge: draft.judge, challenge: challenge && draft }),
          Deadline: formatTime(bet.deadline),
          "Result expected": formatTime(bet.resolveBy ?? bet.deadline),
          Evidence: <LinkedText text={bet.evidence_requirement} />,
          Repeats: bet.repeat && `Every ${bet.repeat.every}`,
          "Who sees it": draft.group ? <bdi>{draft.group.name}</bdi> : visibilityText[bet.visibility].label,
          "You pay now": paid > 0 ? `Your stake, ${formatDollars(paid)}` : "Nothing",
        }}
      />
      <p className="pl-muted pl-small">
        The question, {outcomes.length > 0 ? "options" : "rules"}, stake and evidence cannot be changed later.
      </p>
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
