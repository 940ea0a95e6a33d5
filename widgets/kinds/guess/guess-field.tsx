import { type KeyboardEvent, type ReactNode, useEffect, useId } from "react";
import type { BetPick } from "../../../api/contract/kinds/kind.ts";
import { isSameResult, wordPick } from "../../../api/contract/kinds/kinds.ts";
import type { ResultDraft, ResultFieldProps } from "../kind.ts";
import type { GuessEntry } from "./guess-kind.ts";
import "../../ui/field.css";
import "./guess-field.css";

interface OfKind {
  kind: GuessEntry<BetPick>;
}

interface GuessFieldProps extends OfKind, Pick<ResultFieldProps, "bet" | "label" | "error"> {
  typed: string[];
  onType: (typed: string[]) => void;
  onEnter?: () => void;
  hint: ReactNode;
  /** A button beside the inputs. */
  children?: ReactNode;
}

export function GuessField({
  kind,
  bet,
  label,
  typed,
  onType,
  onEnter,
  error,
  hint,
  children,
}: GuessFieldProps): ReactNode {
  const id = useId();

  function onKeyDown(event: KeyboardEvent): void {
    if (!onEnter || event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div className="pl-field">
      <label className="pl-field__label" id={`${id}-label`} htmlFor={id}>
        {label}
      </label>
      <div className="pl-guess-field">
        <kind.Inputs
          {...{ id, typed, onType }}
          terms={bet.terms}
          labelId={`${id}-label`}
          input={{
            className: "pl-input",
            autoComplete: "off",
            enterKeyHint: onEnter && "go",
            "aria-invalid": error ? true : undefined,
            "aria-describedby": `${error ? `${id}-error ` : ""}${id}-hint`,
            onKeyDown,
          }}
        />
        {children}
      </div>
      {error && (
        <p className="pl-field__error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
      <p className="pl-field__hint pl-guess-field__hint" id={`${id}-hint`}>
        {hint}
      </p>
    </div>
  );
}

export function GuessResultField(props: OfKind & ResultFieldProps): ReactNode {
  const { kind, bet, label, draft, onChange, error, noteFor, isPick = false } = props;
  const typed = draft?.typed.length ? draft.typed : draft?.result === undefined ? [] : kind.write(draft.result);

  function draftOf(next: string[]): ResultDraft {
    if (next.every((each) => each.trim() === "")) return { typed: next };
    const reading = kind.read(bet.terms, next, isPick);
    return reading.ok ? { typed: next, result: reading.pick } : { typed: next, problem: reading.error };
  }

  // The same text can come to mean something else: a form changes the unit, or "today" is restored a day later.
  const current = draftOf(typed);
  const { result, problem } = current;
  useEffect(() => {
    if (draft && (!isSameResult(result, draft.result) || problem !== draft.problem)) onChange(current);
  });

  // Half of a date is no mistake yet, so a problem is only a hint until the form is sent.
  const hint =
    result === undefined ? (
      !error && problem
    ) : (
      <>
        <b dir="auto">{wordPick(bet, result)}</b> {noteFor?.(result)}
      </>
    );
  return (
    <GuessField
      {...{ kind, bet, label, typed, hint }}
      error={error && (problem ?? error)}
      onType={(next) => onChange(draftOf(next))}
    />
  );
}
