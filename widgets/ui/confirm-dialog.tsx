import { type ReactNode, useEffect, useState } from "react";
import { OUTCOME_UNKNOWN } from "../../api/contract/api-error.ts";
import { Button } from "./button.tsx";
import { Dialog, type DialogProps } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

interface ConfirmDialogProps extends DialogProps {
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
  error?: string | null;
  onConfirm: () => void;
}

const SLOW_ANSWER_MS = 3000;

/** The toast that says the same is behind the dialog, where it can be neither seen nor heard. */
function StillWaiting(): ReactNode {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), SLOW_ANSWER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <div role="status">
        <Notice tone="warning">{OUTCOME_UNKNOWN}</Notice>
      </div>
    )
  );
}

/** Asks the user to confirm an action. It is a form, so `children` may hold fields. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { confirmLabel, cancelLabel = "Not now", danger, busy, error, onConfirm, children, ...dialog } = props;
  return (
    <Dialog {...dialog}>
      <form
        className="pl-stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!busy) onConfirm();
        }}
      >
        {children}
        {busy && <StillWaiting />}
        {error && <Notice tone="error">{error}</Notice>}
        <div className="pl-row pl-row--fill">
          {/* A change that has been sent cannot be called back, so the button must not promise that. */}
          <Button onClick={dialog.onClose}>{busy ? "Hide" : cancelLabel}</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={busy}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
