import { type ReactNode, useRef, useState } from "react";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { isSameResult } from "../../api/contract/kinds/kinds.ts";
import { limits } from "../../api/contract/limits.ts";
import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";
import type { ResultDraft } from "../kinds/kind.ts";
import { KindResultField } from "../kinds/kinds.tsx";
import { Select } from "../ui/field.tsx";

/** Options with a longer name get a line each. */
const SHORT_OPTION = 24;

interface AnswerInputProps {
  question: PoolQuestion;
  value: BetPick | undefined;
  isPick: boolean;
  /** Typing is reported after a pause this long. Without one, only on Enter and on leaving the field. */
  pauseMs?: number;
  /** Undefined when what is typed is no answer. */
  onChange: (answer: BetPick | undefined) => void;
}

function TypedAnswer({ question, value, isPick, pauseMs, onChange }: AnswerInputProps): ReactNode {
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
      <KindResultField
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

/** Takes a pick or a result for a question of any kind: one press for a few options, a menu for many, or typing. */
export function AnswerInput(props: AnswerInputProps): ReactNode {
  const { question, value, isPick, onChange } = props;
  const { outcomes } = question.terms;
  if (!outcomes) return <TypedAnswer {...props} />;
  const options = [...outcomes.entries()];
  if (options.length > limits.maxOptions) {
    return (
      <Select
        label={isPick ? "Your pick" : "Result"}
        hideLabel
        value={String(value ?? "")}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        <option value="" disabled>
          Choose one of {options.length}
        </option>
        {options.map(([index, text]) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </Select>
    );
  }
  return (
    <div className="pl-answers" data-long={outcomes.some(({ length }) => length > SHORT_OPTION) || undefined}>
      {options.map(([index, text]) => (
        <button key={index} type="button" dir="auto" aria-pressed={index === value} onClick={() => onChange(index)}>
          {text}
        </button>
      ))}
    </div>
  );
}
