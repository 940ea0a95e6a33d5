import { type ReactNode, useEffect, useId, useRef } from "react";
import { useBack } from "../host/use-back.ts";
import { Button } from "./button.tsx";
import "./dialog.css";

export interface DialogProps {
  open: boolean;
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A native modal: the browser traps focus, closes it on Escape and gives focus back. Back closes it too. */
export function Dialog({ open, title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBack(open, onClose);

  useEffect(() => {
    if (!open) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  }, [open]);

  return (
    <dialog ref={dialog} className="pl-dialog" aria-labelledby={titleId} onClose={() => open && onClose()}>
      {open && (
        <div className="pl-stack">
          <div className="pl-dialog__head">
            <h2 id={titleId}>{title}</h2>
            <Button variant="quiet" icon="close" aria-label="Close" onClick={onClose} />
          </div>
          {children}
        </div>
      )}
    </dialog>
  );
}
