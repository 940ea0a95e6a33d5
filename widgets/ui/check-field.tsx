import { type ReactNode, useId } from "react";
import "./check-field.css";

interface CheckFieldProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckField({ label, hint, checked, onChange }: CheckFieldProps): ReactNode {
  const id = useId();
  return (
    <label className="pl-check">
      <input
        type="checkbox"
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-hint`}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        <b id={`${id}-label`}>{label}</b> <small id={`${id}-hint`}>{hint}</small>
      </span>
    </label>
  );
}
