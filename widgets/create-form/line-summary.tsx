import type { ReactNode } from "react";
import { optionRows } from "../../api/contract/describe-rows.ts";
import { formatCents, readAmount } from "../../api/contract/money.ts";
import { deadlinePresets } from "../bet-draft/local-time.ts";
import { visibilityText } from "../bet-draft/visibility-text.ts";
import { OptionBars } from "../kinds/option-bars.tsx";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/chips.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { Time } from "../ui/time.tsx";
import type { FieldsProps } from "./fields.tsx";

interface LineSummaryProps extends Omit<FieldsProps, "errors"> {
  now: number;
  busy: boolean;
  problem: ReactNode;
  onCreate: () => void;
}

/** Shows how the line was parsed, briefly enough to fit on a phone together with the button that creates the bet. */
export function LineSummary({ draft, now, busy, problem, onChange, onCreate }: LineSummaryProps): ReactNode {
  const stake = readAmount(draft.stake);
  return (
    <section className="pl-stack pl-create__summary" aria-label="Your line, as read">
      <div role="status">
        <p className="pl-create__read" dir="auto">
          {draft.question}
        </p>
        <p className="pl-small">
          <b>{stake.ok ? formatCents(stake.cents) : draft.stake}</b> each.{" "}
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
      <OptionBars
        compact
        label="Your pick"
        rows={optionRows(draft.options.map((text, id) => ({ id, text, voteCount: 0 })))}
        selected={draft.pick}
        onSelect={(place) => onChange({ pick: place === draft.pick ? null : place })}
      />
      <p className="pl-muted pl-small">
        {draft.pick === null ? "Pick a side now, or later." : "You join too, and your stake goes in the pot."}
      </p>
      {problem}
      <Button variant="primary" icon="copy" block busy={busy} onClick={onCreate}>
        Create and Copy Link
      </Button>
      <p className="pl-muted pl-small">{visibilityText[draft.visibility].sentence}</p>
      <PlayMoneyNote>No cash value.</PlayMoneyNote>
    </section>
  );
}
