import { type ClipboardEvent, type ReactNode, useId, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import { isBlank } from "../../api/contract/text.ts";
import { type BetDraft, withOptions, withoutOption } from "../bet-draft/draft.ts";
import { Button } from "../ui/button.tsx";
import type { FieldsProps } from "./fields.tsx";

const examples = ["Yes", "No"];

interface OptionFieldsProps extends FieldsProps {
  onMakeList: (changes: Partial<BetDraft>) => void;
  /** Offers the other kinds and rules. */
  onMore?: () => void;
}

export function OptionFields({ draft, errors, onChange, onMakeList, onMore }: OptionFieldsProps): ReactNode {
  // A list that was turned back into a choice may have left a single line.
  const options = draft.options.length < limits.minOptions ? [draft.options[0] ?? "", ""] : draft.options;
  const errorId = useId();
  const [added, setAdded] = useState<number>();
  const [limitMet, setLimitMet] = useState<{ options: string[]; message: string }>();
  const isAtLimit = limitMet?.options === draft.options;
  const message = isAtLimit ? limitMet.message : errors.options;
  const needsList = options.length + (isAtLimit ? 1 : 0) > limits.maxOptions;
  const isFixedPair = draft.stakeRule === "challenge" && options.length === limits.minOptions;

  function add(): void {
    if (options.length >= limits.maxOptions) {
      setLimitMet({ options: draft.options, message: `Maximum ${limits.maxOptions} options allowed` });
      return;
    }
    setAdded(options.length);
    onChange({ options: [...options, ""] });
  }

  function remove(place: number): void {
    if (options.length > limits.minOptions) onChange(withoutOption(draft, place));
    else setLimitMet({ options: draft.options, message: `Minimum ${limits.minOptions} options required` });
  }

  /** Several lines become an option each. They take the place of whatever in the box is selected. */
  function paste(event: ClipboardEvent<HTMLInputElement>, place: number): void {
    const lines = event.clipboardData
      .getData("text")
      .split(/\r\n?|\n/)
      .filter((line) => !isBlank(line));
    if (lines.length < 2) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const kept = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
    const changes = withOptions(draft, options.toSpliced(place, 1, kept, ...lines).filter(Boolean));
    if (changes.options.length > limits.maxOptions) onMakeList(changes);
    else onChange(changes);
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
            onPaste={(event) => paste(event, place)}
          />
          {!isFixedPair && (
            <Button
              variant="quiet"
              icon="close"
              aria-label={`Remove option ${place + 1}`}
              onClick={() => remove(place)}
            />
          )}
        </div>
      ))}
      {message && (
        <p className="pl-field__error" id={errorId} role="alert">
          {message}
        </p>
      )}
      {needsList && (
        <Button icon="list" onClick={() => onMakeList(withOptions(draft, [...options.filter(Boolean), ""]))}>
          Make it a list
        </Button>
      )}
      <div className="pl-row pl-row--spread">
        {!isFixedPair && (
          <Button variant="link" icon="plus" onClick={add}>
            Add Option
          </Button>
        )}
        {onMore && (
          <Button variant="link" onClick={onMore}>
            More ways to bet
          </Button>
        )}
      </div>
    </fieldset>
  );
}
