import { type ReactNode, useState } from "react";
import { type BetDraft, stakeRuleOf, type Variant } from "../bet-draft/draft.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import {
  DeadlineField,
  type FieldsProps,
  PickField,
  ResultAndAudienceFields,
  RulesFields,
  StakeField,
} from "./fields.tsx";
import { moreFieldsPart, useLazyPart } from "./lazy-parts.tsx";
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

/** Once true, it stays true, so that going back to a plain bet does not remove the control that was just used. */
function useLatch(condition: boolean): boolean {
  const [wasTrue, setWasTrue] = useState(condition);
  if (condition && !wasTrue) setWasTrue(true);
  return wasTrue;
}

export function DetailsForm({ variant, now, busy, problem, onSubmit, ...fields }: DetailsFormProps): ReactNode {
  const { draft, errors, onChange } = fields;
  // A press that unfolds the kinds removes its own button, so the focus moves to the kind or to its terms.
  const [focus, setFocus] = useState<"kind" | "terms">();
  const isPlainKind = draft.kind === "choice";
  const stakeRule = stakeRuleOf(draft);
  const showsKinds = useLatch(!isPlainKind || focus !== undefined);
  const showsRules = useLatch(
    showsKinds || stakeRule !== "equal" || Boolean(draft.hidden || draft.judge || draft.repeat),
  );
  const { loaded: more, standIn } = useLazyPart(moreFieldsPart, showsRules);
  const pickField = more ? <more.OwnPickFields {...fields} /> : isPlainKind && <PickField {...fields} />;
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
          name="question"
          placeholder={more ? more.kindForms[draft.kind].example : "Will Sam be late again?"}
          dir="auto"
          autoComplete="off"
          required
          value={draft.question}
          error={errors.question}
          onChange={(event) => onChange({ question: event.target.value })}
        />
      </div>
      {standIn}
      {more && showsKinds && (
        <more.KindPicker
          value={draft.kind}
          autoFocus={focus === "kind"}
          onChange={(kind) => {
            setFocus(undefined);
            onChange({ kind });
          }}
        />
      )}
      {isPlainKind ? (
        <OptionFields
          {...fields}
          onMakeList={(changes) => {
            setFocus("terms");
            onChange({ ...changes, kind: "list" });
          }}
          onMore={showsKinds ? undefined : () => setFocus("kind")}
        />
      ) : (
        more && <more.TermsFields {...fields} autoFocus={focus === "terms"} />
      )}
      {more && <more.StakeRulePicker {...fields} />}
      <div className="pl-create__pair">
        {more && stakeRule !== "equal" ? <more.UnequalStakeFields {...fields} /> : <StakeField {...fields} />}
        <DeadlineField {...fields} now={now} />
      </div>
      {more && <more.SwitchFields {...fields} />}
      {variant === "full" ? (
        <>
          <RulesFields {...fields} pickField={pickField} />
          <ResultAndAudienceFields {...fields} />
        </>
      ) : (
        <details className="pl-disclosure">
          <summary>{stakeRule === "challenge" ? "Result" : "Your pick, result"} date and who sees it</summary>
          <div className="pl-stack">
            {pickField}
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
