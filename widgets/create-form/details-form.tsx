import type { ReactNode } from "react";
import type { BetDraft, Variant } from "../bet-draft/draft.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { type FieldsProps, PickField, ResultAndAudienceFields, RulesFields, TermsFields } from "./fields.tsx";
import { OptionFields } from "./option-fields.tsx";

interface DetailsFormProps extends FieldsProps {
  variant: Variant;
  now: number;
  busy?: boolean;
  /** Shown above the button. */
  problem?: ReactNode;
  onSubmit: (draft: BetDraft) => void;
}

/** Browsers report a half-typed date as empty. Passing it on as invalid text shows an error instead of dropping it. */
function halfTypedTimes(form: HTMLFormElement): Partial<BetDraft> {
  const fields = [...form.querySelectorAll("input")].filter((input) => input.validity.badInput);
  return Object.fromEntries(fields.map((input) => [input.name, "unfinished"]));
}

export function DetailsForm({ variant, now, busy, problem, onSubmit, ...fields }: DetailsFormProps): ReactNode {
  const { draft, errors, onChange } = fields;
  return (
    <form
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit({ ...draft, ...halfTypedTimes(event.currentTarget) });
      }}
    >
      <div className="pl-create__question">
        <TextField
          label="Question"
          placeholder="Will Sam be late again?"
          dir="auto"
          autoComplete="off"
          required
          value={draft.question}
          error={errors.question}
          onChange={(event) => onChange({ question: event.target.value })}
        />
      </div>
      <OptionFields {...fields} />
      <TermsFields {...fields} now={now} />
      {variant === "full" ? (
        <RulesFields {...fields} />
      ) : (
        <details className="pl-disclosure">
          <summary>Your pick, result date and who sees it</summary>
          <div className="pl-stack">
            <PickField {...fields} />
            <ResultAndAudienceFields {...fields} />
          </div>
        </details>
      )}
      {problem}
      <Button type="submit" variant="primary" size="large" block busy={busy}>
        {variant === "full" ? "Preview Bet" : busy ? "Creating..." : "Create Bet"}
      </Button>
      <PlayMoneyNote />
    </form>
  );
}
