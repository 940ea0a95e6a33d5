import { type ComponentProps, type ReactNode, useId, useMemo } from "react";
import { Button } from "../ui/button.tsx";
import type { ResultDraft, ResultFieldProps } from "./kind.ts";
import { FEW_OPTIONS, useOptionFilter } from "./option-filter.tsx";
import "./option-field.css";

/** A draft's `typed` holds the ticked indexes, after this word if the result is a tie. */
const TIE = "tie";

/** For a form that has already asked whether it was a tie. */
export const EMPTY_TIE: ResultDraft = { typed: [TIE] };

function draftOf(ticked: number[], isTie: boolean): ResultDraft {
  if (!isTie) return { typed: ticked.slice(0, 1).map(String), result: ticked[0] };
  const typed = [TIE, ...ticked.map(String)];
  if (ticked.length < 2) return { typed, problem: "A tie needs at least two options. Tick each one that tied." };
  return { typed, result: ticked.toSorted((one, other) => one - other) };
}

interface TickProps extends Pick<ComponentProps<"input">, "name" | "checked" | "onChange"> {
  type: "radio" | "checkbox";
  text: string;
  /** What choosing it would mean. */
  note?: string;
}

export function Tick({ text, note, ...input }: TickProps): ReactNode {
  return (
    <label className="pl-tick">
      <input {...input} />
      <span>
        <bdi>{text}</bdi> {note && <small>{note}</small>}
      </span>
    </label>
  );
}

/** A radio button for each option, or checkboxes for a tie. */
export function OptionField({ bet, label, draft, onChange, error, noteFor, isPick }: ResultFieldProps): ReactNode {
  const id = useId();
  const { outcomes = [] } = bet.terms;
  const { typed = [], result, problem } = draft ?? {};
  const isTie = typed[0] === TIE || Array.isArray(result);
  const ticked = (result === undefined ? typed.filter((each) => each !== TIE) : [result].flat()).map(Number);
  // A note may go through every player, so it is not worked out again for each letter typed in the form.
  const options = useMemo(
    () => outcomes.map((text, index) => ({ index, text, note: noteFor?.(index) })),
    [outcomes, noteFor],
  );
  const { field, matches } = useOptionFilter(options);
  const shownError = error && (problem ?? error);

  function tick(index: number): void {
    const others = isTie ? ticked.filter((each) => each !== index) : [];
    onChange(draftOf(isTie && ticked.includes(index) ? others : [...others, index], isTie));
  }

  return (
    <fieldset className="pl-field" aria-describedby={shownError ? id : undefined}>
      <legend className="pl-field__label">{label}</legend>
      {field}
      <div className={`pl-field${options.length > FEW_OPTIONS ? " pl-ticks--long" : ""}`}>
        {(matches ?? options).map(({ index, text, note }) => (
          <Tick
            key={index}
            type={isTie ? "checkbox" : "radio"}
            name={id}
            text={text}
            note={isTie ? undefined : note}
            checked={ticked.includes(index)}
            onChange={() => tick(index)}
          />
        ))}
      </div>
      <p className="pl-field__hint pl-ticks__chosen" aria-live="polite">
        {(isTie || field) && result !== undefined && (
          <b>
            {isTie ? "Tie: " : "Chosen: "}
            {[result].flat().map((index, place) => (
              <span key={index}>
                {place > 0 && " / "}
                <bdi>{outcomes[Number(index)]}</bdi>
              </span>
            ))}
          </b>
        )}
        {isTie && !shownError && (result === undefined ? "Tick each option that tied." : noteFor?.(result))}
      </p>
      {shownError && (
        <p id={id} className="pl-field__error" role="alert">
          {shownError}
        </p>
      )}
      {!isPick && (
        <div>
          <Button variant="link" onClick={() => onChange(draftOf(ticked.length > 1 ? [] : ticked, !isTie))}>
            {isTie ? "It was not a tie" : "It was a tie"}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
