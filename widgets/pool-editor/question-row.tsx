import type { ReactNode } from "react";
import { limits } from "../../api/contract/limits.ts";
import { counted } from "../../api/contract/text.ts";
import { filledOptions, type QuestionDraft } from "../bet-draft/draft.ts";
import { LATEST_TIME } from "../bet-draft/local-time.ts";
import { Button } from "../ui/button.tsx";
import { CheckField } from "../ui/check-field.tsx";
import { Select, TextArea, TextField } from "../ui/field.tsx";
import { formatTime } from "../ui/time-text.ts";
import { firstProblem, type GameRules, nameOf, type QuestionErrors, questionErrors, wordRound } from "./pool-draft.ts";

const kindLabels: Record<QuestionDraft["kind"], string> = {
  score: "Two sides",
  choice: "Options",
  number: "Closest number",
  date: "Closest date",
};

interface FieldsProps {
  row: QuestionDraft;
  errors: QuestionErrors;
  onChange: (changes: Partial<QuestionDraft>) => void;
}

function QuestionFields({ row, errors, onChange }: FieldsProps): ReactNode {
  const text = (name: "question" | "unit" | "deadline" | "round" | "points") => ({
    autoComplete: "off",
    value: row[name],
    error: errors[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });
  return (
    <>
      <Select
        label="Kind"
        data-focus-first
        value={row.kind}
        onChange={({ target }) => onChange({ kind: target.value as QuestionDraft["kind"] })}
      >
        {Object.entries(kindLabels).map(([kind, label]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </Select>
      <TextField label="Question" dir="auto" placeholder={nameOf(row)} {...text("question")} />
      {row.kind === "score" && (
        <div className="pl-pool-editor__halves">
          {["One side", "The other side"].map((label, place) => (
            <TextField
              key={label}
              label={label}
              dir="auto"
              autoComplete="off"
              value={row.sides[place]}
              error={place === (row.sides[0] ? 1 : 0) ? errors.sides : undefined}
              onChange={({ target }) => onChange({ sides: row.sides.with(place, target.value) })}
            />
          ))}
        </div>
      )}
      {row.kind === "choice" && (
        <TextArea
          label="Options"
          hint="One to a line."
          dir="auto"
          value={row.options.join("\n")}
          error={errors.options}
          onChange={({ target }) => onChange({ options: target.value.split("\n") })}
        />
      )}
      {row.kind === "number" && (
        <>
          <TextField label="Unit" placeholder="Optional" dir="auto" autoCapitalize="none" {...text("unit")} />
          <CheckField
            label="Without going over"
            hint="A higher guess earns nothing."
            checked={row.withoutGoingOver}
            onChange={(withoutGoingOver) => onChange({ withoutGoingOver })}
          />
        </>
      )}
      <TextField label="Deadline" type="datetime-local" max={LATEST_TIME} {...text("deadline")} />
      <div className="pl-pool-editor__halves">
        <TextField label="Round" placeholder="Optional" dir="auto" {...text("round")} />
        <TextField label="Points" inputMode="numeric" {...text("points")} />
      </div>
    </>
  );
}

/** What is asked, where the row's name does not say it already. */
function wordTerms(row: QuestionDraft): string | false {
  const options = filledOptions(row);
  if (row.kind === "number" || row.kind === "date") return kindLabels[row.kind];
  if (!row.question) return false;
  if (row.kind === "score") return row.sides.join(" v ");
  return options.length > limits.maxOptions ? counted(options.length, "option") : options.join(" / ");
}

interface QuestionRowProps extends Omit<FieldsProps, "errors"> {
  number: number;
  rules: GameRules;
  now: number;
  isOpen: boolean;
  /** Fields are not marked while they are first being filled in. */
  showsErrors: boolean;
  onToggle: () => void;
  onRemove: () => void;
}

export function QuestionRow(props: QuestionRowProps): ReactNode {
  const { number, row, rules, now, isOpen, onChange } = props;
  const problem = !isOpen && firstProblem(row, rules, now);
  const facts = [
    wordTerms(row),
    row.deadline && formatTime(row.deadline),
    wordRound(row.round),
    row.points !== "1" && `${row.points} points`,
  ];
  return (
    <li className="pl-pool-editor__row">
      <button type="button" className="pl-pool-editor__summary" aria-expanded={isOpen} onClick={props.onToggle}>
        <span className="pl-pool-editor__number">{number}</span>
        <span>
          <b dir="auto">{nameOf(row)}</b> <small>{facts.filter(Boolean).join(" · ")}</small>{" "}
          {problem && <small className="pl-field__error">{problem}</small>}
        </span>
      </button>
      <Button variant="quiet" icon="close" aria-label={`Remove question ${number}`} onClick={props.onRemove} />
      {isOpen && (
        <fieldset className="pl-stack pl-pool-editor__fields" aria-label={`Question ${number}`}>
          <QuestionFields
            row={row}
            errors={props.showsErrors ? questionErrors(row, rules, now) : {}}
            onChange={onChange}
          />
        </fieldset>
      )}
    </li>
  );
}
