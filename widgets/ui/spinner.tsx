import type { ReactNode } from "react";
import "./spinner.css";

/** With a label, the spinner is announced as a status. Without one, it only decorates a busy control. */
export function Spinner({ label }: { label?: string }): ReactNode {
  const ring = <span className="pl-spinner" aria-hidden="true" />;
  if (!label) return ring;
  return (
    <p className="pl-loading" role="status">
      {ring}
      {label}
    </p>
  );
}
