// biome-ignore-all lint/correctness/noComponentHookFactories: `guessViews` runs once for a kind, as its module loads.
import { type ReactNode, useState } from "react";
import type { BetPick } from "../../../api/contract/kinds/kind.ts";
import { isSameResult, kindOf } from "../../../api/contract/kinds/kinds.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { KindViews, PickInputProps } from "../kind.ts";
import { GuessField, GuessResultField } from "./guess-field.tsx";
import type { GuessKind } from "./guess-kind.ts";
import { GuessPicture } from "./guess-picture.tsx";

interface OfKind {
  kind: GuessKind<BetPick>;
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
