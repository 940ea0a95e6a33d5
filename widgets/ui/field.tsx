import { type ComponentProps, type ReactNode, useId } from "react";
import "./field.css";

interface FieldText {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
}

interface ControlProps {
  id: string;
  className: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

/** Ties a label, a hint and an error to whichever control `children` renders. */
function Field(props: FieldText & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hint, error, hideLabel, children } = props;
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return (
    <div className="pl-field">
      <label className={hideLabel ? "pl-sr-only" : "pl-field__label"} htmlFor={id}>
        {label}
      </label>
      {children({
        id,
        className: "pl-input",
        "aria-invalid": error ? true : undefined,
        "aria-describedby": describedBy || undefined,
      })}
      {error && (
        <p className="pl-field__error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p className="pl-field__hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, hideLabel, ...rest }: FieldText & ComponentProps<"input">): ReactNode {
  return <Field {...{ label, hint, error, hideLabel }}>{(control) => <input {...rest} {...control} />}</Field>;
}

export function TextArea({
  label,
  hint,
  error,
  hideLabel,
  ...rest
}: FieldText & ComponentProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel }}>{(control) => <textarea rows={3} {...rest} {...control} />}</Field>
  );
}

export function Select({ label, hint, error, hideLabel, ...rest }: FieldText & ComponentProps<"select">): ReactNode {
  return <Field {...{ label, hint, error, hideLabel }}>{(control) => <select {...rest} {...control} />}</Field>;
}

/**
 * Uses a text input, because a number input would drop the comma of `7,50` and leave 750. Parse its value with
 * `readAmount`.
 */
export function AmountField({
  label,
  hint,
  error,
  hideLabel,
  ...rest
}: FieldText & ComponentProps<"input">): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => (
        <span className="pl-amount">
          <span aria-hidden="true">$</span>
          <input inputMode="decimal" autoComplete="off" {...rest} {...control} />
        </span>
      )}
    </Field>
  );
}
