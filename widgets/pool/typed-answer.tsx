import { type ReactNode, useRef, useState } from "react";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { isSameResult } from "../../api/contract/kinds/kinds.ts";
import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";
import type { QuestionKind } from "../../api/contract/vocabulary.ts";
import { dateEntry, numberEntry, scoreEntry } from "../kinds/guess/entries.tsx";
import { GuessResultField } from "../kinds/guess/guess-field.tsx";
import type { GuessEntry } from "../kinds/guess/guess-kind.ts";
import type { ResultDraft } from "../kinds/kind.ts";

type GuessKindName = Exclude<QuestionKind, "choice" | "list">;

const entries: Record<GuessKindName, GuessEntry<BetPick>> = { number: numberEntry, date: dateEntry, score: scoreEntry };

export interface AnswerInputProps {
  question: PoolQuestion;
  value: BetPick | undefined;
  isPick: boolean;
  /** Typing is reported after a pause this long. Without one, only on Enter and on leaving the field. */
  pauseMs?: number;
  /** Undefined when what is typed is no answer. */
  onChange: (answer: BetPick | undefined) => void;
}

export function TypedAnswer({ question, value, isPick, pauseMs, onChange }: AnswerInputProps): ReactNode {
  const [edited, setEdited] = useState<ResultDraft>();
  const [hasLeft, setHasLeft] = useState(false);
  const [shownValue, setShownValue] = useState(value);
  // It is not cleared on unmounting, so that turning the page does not lose what was just typed.
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  if (!isSameResult(value, shownValue)) {
    setShownValue(value);
    if (hasLeft) setEdited(undefined);
  }

  function type(draft: ResultDraft): void {
    setEdited(draft);
    setHasLeft(false);
    clearTimeout(pause.current);
    if (pauseMs !== undefined) pause.current = setTimeout(onChange, pauseMs, draft.result);
  }

  function finish(): void {
    clearTimeout(pause.current);
    if (!edited) return;
    onChange(edited.result);
    setHasLeft(true);
    if (!edited.problem) setEdited(undefined);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only hears the events of the inputs inside it.
    <div
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || finish()}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        finish();
      }}
    >
      <GuessResultField
        kind={entries[question.kind as GuessKindName]}
        bet={question}
        label={isPick ? "Your guess" : "Result"}
        isPick={isPick}
        draft={edited ?? { typed: [], result: value }}
        error={hasLeft ? edited?.problem : undefined}
        onChange={type}
      />
    </div>
  );
}
