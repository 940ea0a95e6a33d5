import { type ReactNode, useState } from "react";
import { hasOptions } from "../../api/contract/kinds/kinds.ts";
import { isBlank } from "../../api/contract/text.ts";
import { type RepeatInterval, repeatIntervals } from "../../api/contract/vocabulary.ts";
import { canRepeat, hidesPicks, type StakeRule, stakeRuleOf, termsOf } from "../bet-draft/draft.ts";
import { KindResultField } from "../kinds/kinds.tsx";
import { PersonChooser } from "../people/person-chooser.tsx";
import { Button } from "../ui/button.tsx";
import { CheckField } from "../ui/check-field.tsx";
import { Chips } from "../ui/chips.tsx";
import { AmountField, Select } from "../ui/field.tsx";
import { type FieldsProps, PickField, pickHint } from "./fields.tsx";
import { KindPicker, kindForms, TermsFields } from "./kind-forms.tsx";

const stakeRules: { label: string; value: StakeRule; hint: string }[] = [
  { label: "Equal", value: "equal", hint: "Everyone stakes the same." },
  { label: "Own stake", value: "own", hint: "Each player chooses a stake. A bigger one wins a bigger share." },
  { label: "Challenge", value: "challenge", hint: "You against one person, on two options." },
];

function StakeRulePicker({ draft, onChange }: FieldsProps): ReactNode {
  if (!hasOptions(draft)) return null;
  return (
    <div className="pl-field">
      <p className="pl-field__label">Who stakes what</p>
      <Chips
        label="Who stakes what"
        chips={stakeRules}
        value={draft.stakeRule}
        onPick={(stakeRule) => onChange({ stakeRule })}
      />
      <p className="pl-field__hint">{stakeRules.find(({ value }) => value === draft.stakeRule)?.hint}</p>
    </div>
  );
}

type AmountProps = FieldsProps & { name: "stake" | "maxStake" | "ownStake" | "theirStake"; label: string };

function Amount({ name, label, draft, errors, onChange }: AmountProps): ReactNode {
  const followsStake = name === "ownStake" || name === "theirStake";
  return (
    <AmountField
      label={label}
      required={!followsStake}
      placeholder={followsStake ? draft.stake : undefined}
      value={draft[name]}
      error={errors[name]}
      onChange={({ target }) => onChange({ [name]: target.value })}
    />
  );
}

function UnequalStakeFields(fields: FieldsProps): ReactNode {
  const isChallenge = fields.draft.stakeRule === "challenge";
  return (
    <div className="pl-field">
      <div className="pl-create__halves">
        <Amount {...fields} name="stake" label={isChallenge ? "Your stake" : "Lowest stake"} />
        {isChallenge ? (
          <Amount {...fields} name="theirStake" label="Their stake" />
        ) : (
          <Amount {...fields} name="maxStake" label="Highest stake" />
        )}
      </div>
      <p className="pl-field__hint">Any stake is from $1 to $50.</p>
    </div>
  );
}

function JudgeField({ draft, errors, onChange }: FieldsProps): ReactNode {
  const [wasAsked, setAsked] = useState(false);
  if (!draft.judge && !wasAsked) {
    return (
      <div>
        <Button variant="link" icon="shield" onClick={() => setAsked(true)}>
          Name a judge
        </Button>
      </div>
    );
  }
  return (
    <PersonChooser
      label="Judge"
      hint="A judge does not play, and rules in your place. With none, you rule."
      autoFocus={wasAsked}
      value={draft.judge}
      error={errors.judge}
      onChange={(judge) => {
        setAsked(true);
        onChange({ judge });
      }}
    />
  );
}

function RepeatField({ draft: { repeat }, onChange }: FieldsProps): ReactNode {
  return (
    <Select
      label="Repeat"
      hint={repeat && "When it closes, the same bet opens again with no picks. You can stop that at any time."}
      value={repeat ?? ""}
      onChange={({ target }) => onChange({ repeat: (target.value || null) as RepeatInterval | null })}
    >
      <option value="">Just once</option>
      {repeatIntervals.map((every) => (
        <option key={every} value={every}>
          Every {every}
        </option>
      ))}
    </Select>
  );
}

/** A challenge's side is asked for here, since it is required and the usual place for a pick may be folded away. */
function SwitchFields(fields: FieldsProps): ReactNode {
  const { draft, errors, onChange } = fields;
  const stakeRule = stakeRuleOf(draft);
  return (
    <>
      {stakeRule === "challenge" && (
        <div className="pl-create__pair">
          <PickField {...fields} />
          <PersonChooser
            label="Opponent"
            hint={draft.opponent ? "Only they can accept." : "With nobody chosen, it goes to whoever takes it first."}
            value={draft.opponent}
            error={errors.opponent}
            onChange={(opponent) => onChange({ opponent })}
          />
        </div>
      )}
      {canRepeat(draft) && <RepeatField {...fields} />}
      {stakeRule === "equal" && (
        <CheckField
          label="Hide the picks"
          hint="Until betting closes, nobody sees another’s pick, and players can change their own."
          checked={hidesPicks(draft)}
          onChange={(hidden) => onChange({ hidden })}
        />
      )}
      <JudgeField {...fields} />
    </>
  );
}

function OwnPickFields(fields: FieldsProps): ReactNode {
  const { draft, errors, onChange } = fields;
  const { kind, guesses } = draft;
  if (!hasOptions(draft)) {
    return (
      <div className="pl-field">
        <KindResultField
          bet={{ kind, terms: termsOf(draft) }}
          label="Your guess"
          isPick
          draft={guesses[kind]}
          error={errors.guesses}
          onChange={(guess) => onChange({ guesses: { ...guesses, [kind]: guess } })}
        />
        <p className="pl-field__hint">{pickHint(guesses[kind]?.result !== undefined)}</p>
      </div>
    );
  }
  if (draft.stakeRule === "challenge") return null;
  const hasOwnStake = draft.stakeRule === "own" && !isBlank(draft.options[draft.pick ?? -1] ?? "");
  return (
    <div className="pl-stack">
      <PickField {...fields} />
      {hasOwnStake && <Amount {...fields} name="ownStake" label="Your stake" />}
    </div>
  );
}

/** Everything that a plain bet does without. `useLazyPart` downloads it when it is first wanted. */
export const moreFields = {
  kindForms,
  KindPicker,
  TermsFields,
  StakeRulePicker,
  UnequalStakeFields,
  SwitchFields,
  OwnPickFields,
};
