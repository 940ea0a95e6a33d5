import { type ReactNode, useId, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import { withoutOption } from "../bet-draft/draft.ts";
import { Button } from "../ui/button.tsx";
import type { FieldsProps } from "./fields.tsx";

const examples = ["Yes", "No"];

export function OptionFields({ draft, errors, onChange }: FieldsProps): ReactNode {
  const { options } = draft;
  const errorId = useId();
  const [added, setAdded] = useState<number>();
  const [limitMet, setLimitMet] = useState<{ options: string[]; message: string }>();
  const message = limitMet?.options === options ? limitMet.message : errors.options;

  function add(): void {
    if (options.length >= limits.maxOptions) {
      setLimitMet({ options, message: `Maximum ${limits.maxOptions} options allowed` });
      return;
    }
    setAdded(options.length);
    onChange({ options: [...options, ""] });
  }

  function remove(place: number): void {
    if (options.length > limits.minOptions) onChange(withoutOption(draft, place));
    else setLimitMet({ options, message: `Minimum ${limits.minOptions} options required` });
  }

  return (
    <fieldset className="pl-field">
      <legend className="pl-field__label">Options</legend>
      {[...options.keys()].map((place) => (
        <div key={place} className="pl-create__option">
          <input
            className="pl-input"
            dir="auto"
            autoComplete="off"
            // biome-ignore lint/a11y/noAutofocus: only the field that a press has just added
            autoFocus={place === added}
            aria-label={`Option ${place + 1}`}
            aria-invalid={errors.options ? true : undefined}
            aria-describedby={message && errorId}
            placeholder={examples[place] ? `e.g. ${examples[place]}` : "Another option"}
            value={options[place]}
            onChange={(event) => onChange({ options: options.with(place, event.target.value) })}
          />
          <Button
            variant="quiet"
            icon="close"
            aria-label={`Remove option ${place + 1}`}
            onClick={() => remove(place)}
          />
        </div>
      ))}
      {message && (
        <p className="pl-field__error" id={errorId} role="alert">
          {message}
        </p>
      )}
      <div>
        <Button variant="link" icon="plus" onClick={add}>
          Add Option
        </Button>
      </div>
    </fieldset>
  );
}
