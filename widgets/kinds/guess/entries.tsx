import type { ReactNode } from "react";
import { date } from "../../../api/contract/kinds/date.ts";
import type { BetTerms, PickReading } from "../../../api/contract/kinds/kind.ts";
import { score } from "../../../api/contract/kinds/score.ts";
import { readDate } from "../../../api/contract/kinds/typed/read-date.ts";
import { readNumber } from "../../../api/contract/kinds/typed/read-number.ts";
import { readScore } from "../../../api/contract/kinds/typed/read-score.ts";
import { Icon } from "../../ui/icon.tsx";
import type { GuessEntry, InputsProps } from "./guess-kind.ts";

// How each kind of guess is typed. It is apart from the drawings, which a pool's sheet does not need.

/** An iPhone's number pad has no minus, so the field has a key for it. */
function NumberInput({ terms: { unit }, id, input, typed: [text = ""], onType }: InputsProps): ReactNode {
  function changeSign(key: HTMLElement): void {
    onType([/^\s*[-−–]/.test(text) ? text.replace(/^\s*./, "") : `-${text.replace(/^\s*\+?/, "")}`]);
    key.parentElement?.querySelector("input")?.focus();
  }

  return (
    <span className="pl-guess-field__box">
      <input
        {...input}
        id={id}
        inputMode="decimal"
        placeholder={unit ? `In ${unit}` : "A number"}
        value={text}
        onChange={({ target }) => onType([target.value])}
      />
      <button
        type="button"
        className="pl-guess-field__key"
        aria-label="Plus or minus"
        onClick={({ currentTarget }) => changeSign(currentTarget)}
      >
        ±
      </button>
    </span>
  );
}

export const numberEntry: GuessEntry<number> = {
  Inputs: NumberInput,
  read: (terms, [text = ""]) => readNumber(terms, text),
  write: (pick) => [String(pick)],
};

/** The viewer's own date. */
function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

const writeDate = (day: string): string[] => [date.wordPick({}, day)];

/** A text field, with the browser's own calendar behind its key for those who would rather point. */
function DateInput({ id, input, typed: [text = ""], onType }: InputsProps): ReactNode {
  return (
    <span className="pl-guess-field__box">
      <input
        {...input}
        id={id}
        placeholder="Like 4 March"
        value={text}
        onChange={({ target }) => onType([target.value])}
      />
      <span className="pl-guess-field__key" aria-hidden="true">
        <Icon name="calendar" />
        <input
          type="date"
          tabIndex={-1}
          value=""
          onChange={({ target }) => target.value && onType(writeDate(target.value))}
          onClick={({ currentTarget }) => {
            try {
              currentTarget.showPicker();
            } catch {
              // A frame on another site may not ask for it. Most browsers open it on the press anyway.
            }
          }}
        />
      </span>
    </span>
  );
}

export const dateEntry: GuessEntry<string> = {
  Inputs: DateInput,
  read: (_terms, [text = ""], isPick) => readDate(text, { today: today(), expect: isPick ? "ahead" : "behind" }),
  write: writeDate,
};

function ScoreInputs({ terms: { sides = [] }, id, labelId, input, typed, onType }: InputsProps): ReactNode {
  const both = [typed[0] ?? "", typed[1] ?? ""];
  return (
    <fieldset className="pl-guess-field__sides" id={id} aria-labelledby={labelId}>
      {[0, 1].map((side) => (
        <label key={side}>
          <bdi>{sides[side] || ["First side", "Second side"][side]}</bdi>
          <input
            {...input}
            inputMode="numeric"
            value={both[side]}
            onChange={({ target }) => onType(both.with(side, target.value))}
          />
        </label>
      ))}
    </fieldset>
  );
}

/** Reads a number from each field, or a whole score, such as `2-1`, from the only one that is filled. */
function readSides(terms: BetTerms, typed: string[]): PickReading<number[]> {
  const both = [0, 1].map((side) => (typed[side] ?? "").normalize("NFKC").trim());
  const empty = both.indexOf("");
  if (empty >= 0) {
    const whole = readScore(terms, both.join(""));
    return whole.ok ? whole : { ok: false, error: `Enter a score for ${terms.sides?.[empty] || "each side"}.` };
  }
  const pick = both.map((text) => (/^\d+$/.test(text) ? Number(text) : Number.NaN));
  const error = score.pickProblem(terms, pick);
  return error ? { ok: false, error } : { ok: true, pick };
}

export const scoreEntry: GuessEntry<number[]> = {
  Inputs: ScoreInputs,
  read: readSides,
  write: (pick) => pick.map(String),
};
