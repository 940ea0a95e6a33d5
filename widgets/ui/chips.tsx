import type { ReactNode } from "react";
import "./chips.css";

interface ChipsProps<Value> {
  label: string;
  chips: readonly { label: string; value: Value }[];
  /** The chip to show as pressed. */
  value?: Value;
  onPick: (value: Value) => void;
}

/** A few quick choices: amounts for the field beside them, or a chart's period. */
export function Chips<Value>({ label, chips, value, onPick }: ChipsProps<Value>): ReactNode {
  return (
    <fieldset className="pl-chips" aria-label={label}>
      {chips.map((chip) => (
        <button key={chip.label} type="button" aria-pressed={chip.value === value} onClick={() => onPick(chip.value)}>
          {chip.label}
        </button>
      ))}
    </fieldset>
  );
}
