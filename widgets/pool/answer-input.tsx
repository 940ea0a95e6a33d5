import type { ReactNode } from "react";
import { limits } from "../../api/contract/limits.ts";
import { Select } from "../ui/field.tsx";
import { type AnswerInputProps, TypedAnswer } from "./typed-answer.tsx";

/** Options with a longer name get a line each. */
const SHORT_OPTION = 24;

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
