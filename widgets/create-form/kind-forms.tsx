import { type ComponentType, type ReactNode, useId } from "react";
import { limits } from "../../api/contract/limits.ts";
import { isBlank } from "../../api/contract/text.ts";
import { type KindName, questionKinds } from "../../api/contract/vocabulary.ts";
import { filledOptions, withOptions } from "../bet-draft/draft.ts";
import { Button } from "../ui/button.tsx";
import { CheckField } from "../ui/check-field.tsx";
import { TextArea, TextField } from "../ui/field.tsx";
import type { FieldsProps } from "./fields.tsx";

type TermsProps = FieldsProps & { autoFocus: boolean };

function ListFields({ draft, errors, autoFocus, onChange }: TermsProps): ReactNode {
  const count = filledOptions(draft).length;
  return (
    <TextArea
      label="Options"
      hint={`One to a line, typed or pasted. ${count} of at most ${limits.maxListOptions} so far.`}
      rows={7}
      dir="auto"
      required
      autoFocus={autoFocus}
      value={draft.options.some(Boolean) ? draft.options.join("\n") : ""}
      error={errors.options}
      // The caret would start before the first option, and the next one belongs after the last.
      onFocus={({ target }) => {
        if (autoFocus && target.selectionEnd === 0) target.selectionStart = target.value.length;
      }}
      onChange={({ target }) => onChange(withOptions(draft, target.value.split("\n")))}
    />
  );
}

function NumberFields({ draft, errors, onChange }: TermsProps): ReactNode {
  return (
    <div className="pl-create__pair pl-create__pair--level">
      <TextField
        label={
          <>
            Unit <span className="pl-create__aside">optional</span>
          </>
        }
        placeholder="e.g. kg, minutes, $"
        dir="auto"
        autoComplete="off"
        autoCapitalize="none"
        value={draft.unit}
        error={errors.unit}
        onChange={({ target }) => onChange({ unit: target.value })}
      />
      <CheckField
        label="Without going over"
        hint="A higher guess cannot win."
        checked={draft.withoutGoingOver}
        onChange={(withoutGoingOver) => onChange({ withoutGoingOver })}
      />
    </div>
  );
}

function ScoreFields({ draft: { sides }, errors, onChange }: TermsProps): ReactNode {
  // The one message goes under the side that is missing, or else under the second, which repeats the first.
  const faulty = isBlank(sides[0] ?? "") ? 0 : 1;
  return (
    <div className="pl-create__halves">
      {["One side", "The other side"].map((label, place) => (
        <TextField
          key={label}
          label={label}
          placeholder={place === 0 ? "e.g. Lions" : "e.g. Bears"}
          dir="auto"
          autoComplete="off"
          required
          value={sides[place]}
          error={place === faulty ? errors.sides : undefined}
          onChange={({ target }) => onChange({ sides: sides.with(place, target.value) })}
        />
      ))}
    </div>
  );
}

interface KindForm {
  label: string;
  /** A question of this kind. */
  example: string;
  /** Asks for the kind's terms. A plain choice's options are part of the form itself. */
  Fields?: ComponentType<TermsProps>;
}

export const kindForms: Record<KindName, KindForm> = {
  choice: { label: "A few options", example: "Will Sam be late again?" },
  list: { label: "A long list", example: "Which film wins Best Picture?", Fields: ListFields },
  number: { label: "Closest number", example: "What will the baby weigh?", Fields: NumberFields },
  date: { label: "Closest date", example: "When will the first snow fall?" },
  score: { label: "The score", example: "How does Lions v Bears end?", Fields: ScoreFields },
  pool: { label: "Many questions? Start a pool", example: "This weekend’s games" },
};

export function TermsFields(props: TermsProps): ReactNode {
  const { Fields } = kindForms[props.draft.kind];
  return Fields && <Fields {...props} />;
}

interface KindPickerProps {
  value: KindName;
  autoFocus: boolean;
  onChange: (kind: KindName) => void;
}

export function KindPicker({ value, autoFocus, onChange }: KindPickerProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="pl-field">
      <legend className="pl-field__label">Kind of bet</legend>
      <div className="pl-create__kinds">
        {questionKinds.map((kind) => (
          <label key={kind} className="pl-check">
            <input
              type="radio"
              name={name}
              // biome-ignore lint/a11y/noAutofocus: only after the press that unfolded the kinds
              autoFocus={autoFocus && kind === value}
              checked={kind === value}
              onChange={() => onChange(kind)}
            />
            <span>
              <b>{kindForms[kind].label}</b> <small>{kindForms[kind].example}</small>
            </span>
          </label>
        ))}
      </div>
      <div>
        <Button variant="link" icon="list" onClick={() => onChange("pool")}>
          {kindForms.pool.label}
        </Button>
      </div>
    </fieldset>
  );
}
