import type { ReactNode } from "react";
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
        {error && <Notice tone="error">{error}</Notice>}
        <div className="pl-row pl-row--fill">
          <Button onClick={dialog.onClose}>{cancelLabel}</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={busy}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
