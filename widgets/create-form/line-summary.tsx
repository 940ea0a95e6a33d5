import type { ReactNode } from "react";
import { optionRows } from "../../api/contract/describe-rows.ts";
import { hasOptions, wordPick } from "../../api/contract/kinds/kinds.ts";
import { formatDollars } from "../../api/contract/money.ts";
import { type BetDraft, hidesPicks, stakeRuleOf, termsOf } from "../bet-draft/draft.ts";
import { deadlinePresets } from "../bet-draft/local-time.ts";
import { ruleFacts } from "../bet-draft/rule-facts.tsx";
import { stakesOf } from "../bet-draft/validate-draft.ts";
import { groupSentence, visibilityText } from "../bet-draft/visibility-text.ts";
import { OptionBars } from "../kinds/option-bars.tsx";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/chips.tsx";
import { Facts } from "../ui/facts.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { Time } from "../ui/time.tsx";
import type { FieldsProps } from "./fields.tsx";

interface LineSummaryProps extends Omit<FieldsProps, "errors"> {
  now: number;
  busy: boolean;
  problem: ReactNode;
  onCreate: () => void;
}

function Stakes({ draft }: { draft: BetDraft }): ReactNode {
  const { wager_amount, maxStake, challenge } = stakesOf(draft);
  const amount = (dollars: number): ReactNode => <b>{formatDollars(dollars)}</b>;
  if (challenge)
    return (
      <>
        Your {amount(wager_amount)} against their {amount(challenge.stake)}.
      </>
    );
  if (maxStake)
    return (
      <>
        Each stakes {amount(wager_amount)} to {amount(maxStake)}.
      </>
    );
  return <>{amount(wager_amount)} each.</>;
}

function pickNote(draft: BetDraft): string {
  if (!hasOptions(draft)) {
    const guess = draft.guesses[draft.kind]?.result;
    if (guess === undefined) return "You can make your own guess once it is created.";
    return `You join too, with ${wordPick({ kind: draft.kind, terms: termsOf(draft) }, guess)}.`;
  }
  if (draft.pick !== null) return "You join too, and your stake goes in the pot.";
  return stakeRuleOf(draft) === "challenge"
    ? "Pick your side. Your opponent gets the other."
    : "Pick a side now, or later.";
}

/** Shows how the line was parsed, briefly enough to fit on a phone together with the button that creates the bet. */
export function LineSummary({ draft, now, busy, problem, onChange, onCreate }: LineSummaryProps): ReactNode {
  const challenge = stakeRuleOf(draft) === "challenge" ? { opponent: draft.opponent } : null;
  const facts = ruleFacts({ ...draft, terms: termsOf(draft), hidden: hidesPicks(draft), challenge });
  return (
    <section className="pl-stack pl-create__summary" aria-label="Your line, as read">
      <div role="status">
        <p className="pl-create__read" dir="auto">
          {draft.question}
        </p>
        <p className="pl-small">
          <Stakes draft={draft} />{" "}
          {draft.deadline ? (
            <>
              Closes{" "}
              <b>
                <Time at={draft.deadline} />
              </b>
              .
            </>
          ) : (
            "When does betting close?"
          )}{" "}
          {draft.resolveBy && (
            <>
              Result expected <Time at={draft.resolveBy} />.
            </>
          )}
        </p>
      </div>
      {!draft.deadline && (
        <Chips label="Quick times" chips={deadlinePresets(now)} onPick={(deadline) => onChange({ deadline })} />
      )}
      {Object.values(facts).some(Boolean) && <Facts facts={facts} />}
      {hasOptions(draft) && (
        <OptionBars
          compact
          label="Your pick"
          rows={optionRows(draft.options.map((text, id) => ({ id, text, voteCount: 0 })))}
          selected={draft.pick}
          onSelect={(place) => onChange({ pick: place === draft.pick ? null : place })}
        />
      )}
      <p className="pl-muted pl-small">{pickNote(draft)}</p>
      {problem}
      <Button variant="primary" icon="copy" block busy={busy} onClick={onCreate}>
        Create and Copy Link
      </Button>
      <p className="pl-muted pl-small">{draft.group ? groupSentence : visibilityText[draft.visibility].sentence}</p>
      <PlayMoneyNote>No cash value.</PlayMoneyNote>
    </section>
  );
}
