// biome-ignore-all lint/correctness/noComponentHookFactories: `guessViews` runs once for a kind, as its module loads.
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";
import type { BetPick } from "../../../api/contract/kinds/kind.ts";
import { isSameResult, kindOf, wordPick } from "../../../api/contract/kinds/kinds.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { KindViews, PickInputProps, ResultDraft, ResultFieldProps } from "../kind.ts";
import type { GuessKind } from "./guess-kind.ts";
import { GuessPicture } from "./guess-picture.tsx";
import "../../ui/field.css";
import "./guess-field.css";

interface OfKind {
  kind: GuessKind<BetPick>;
}

interface GuessFieldProps extends OfKind, Pick<ResultFieldProps, "bet" | "label" | "error"> {
  typed: string[];
  onType: (typed: string[]) => void;
  onEnter?: () => void;
  hint: ReactNode;
  /** A button beside the inputs. */
  children?: ReactNode;
}

function GuessField({ kind, bet, label, typed, onType, onEnter, error, hint, children }: GuessFieldProps): ReactNode {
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

function GuessInput({ kind, bet, selected, onSelect }: OfKind & PickInputProps): ReactNode {
  const own = bet.viewer?.pick ?? undefined;
  const [edited, setEdited] = useState<string[]>();
  const [error, setError] = useState<string>();
  const start = selected ?? own;
  const typed = edited ?? (start === undefined ? [] : kind.write(start));

  function type(next: string[]): void {
    setEdited(next);
    setError(undefined);
    if (selected !== undefined) onSelect?.(undefined);
  }

  function send(): void {
    const reading = kind.read(bet.terms, typed, true);
    setEdited(typed);
    if (!reading.ok) setError(reading.error);
    else if (isSameResult(reading.pick, own)) setError("That is your guess already.");
    else onSelect?.(reading.pick);
  }

  return (
    <GuessField
      {...{ kind, bet, typed, error }}
      label={own === undefined ? "Your guess" : "Your new guess"}
      hint={kindOf(bet).howToWin?.(bet.terms)}
      onType={type}
      onEnter={send}
    >
      <Button variant={start === undefined ? "primary" : "secondary"} onClick={send}>
        Guess
      </Button>
    </GuessField>
  );
}

function GuessLink({ bet, pickHref }: PickInputProps): ReactNode {
  return (
    <div className="pl-stack pl-stack--tight">
      {pickHref && (
        <a className="pl-guess-link" href={pickHref()} data-press="">
          {kindOf(bet).wordAsked?.(bet.terms)} <Icon name="arrow-right" />
        </a>
      )}
      <p className="pl-muted pl-small">{kindOf(bet).howToWin?.(bet.terms)}</p>
    </div>
  );
}

function GuessResultField(props: OfKind & ResultFieldProps): ReactNode {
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

/** The views of a kind in which a pick is typed. They are given only bets of that kind, and so only its picks. */
export function guessViews<Pick extends BetPick>(ownKind: GuessKind<Pick>): KindViews {
  const kind = ownKind as unknown as GuessKind<BetPick>;
  return {
    Picture: (props) => <GuessPicture kind={kind} {...props} />,
    PickInput: (props) => (
      <>
        <GuessPicture kind={kind} bet={props.bet} compact={props.compact} />
        {props.onSelect ? <GuessInput kind={kind} {...props} /> : <GuessLink {...props} />}
      </>
    ),
    ResultField: (props) => <GuessResultField kind={kind} {...props} />,
  };
}
