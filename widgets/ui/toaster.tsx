import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import type { Notify, Toast } from "../host/context.ts";
import { Icon } from "./icon.tsx";
import "./toaster.css";

const SHOWN_MS = { success: 4000, info: 6000, error: 10_000 };
const MAX_SHOWN = 3;
const icons = { success: "check", info: "info", error: "alert" } as const;

type ShownToast = Toast & { id: number };

interface ToasterProps {
  toasts: ShownToast[];
  dismiss: (id: number) => void;
}

/** Give `notify`, which never changes, to the provider, and the rest to `Toaster`. */
export function useToasts(): ToasterProps & { notify: Notify } {
  const [toasts, setToasts] = useState<ShownToast[]>([]);
  const lastId = useRef(0);
  const dismiss = useCallback((id: number) => setToasts((shown) => shown.filter((toast) => toast.id !== id)), []);
  const notify = useCallback((toast: Toast) => {
    const id = ++lastId.current;
    setToasts((shown) => [...shown.filter(({ title }) => title !== toast.title), { ...toast, id }].slice(-MAX_SHOWN));
  }, []);
  return { toasts, dismiss, notify };
}

function ToastItem({ toast, dismiss }: { toast: ShownToast; dismiss: ToasterProps["dismiss"] }): ReactNode {
  useEffect(() => {
    if (toast.until) return void toast.until.then(() => dismiss(toast.id));
    const timer = setTimeout(() => dismiss(toast.id), SHOWN_MS[toast.tone]);
    return () => clearTimeout(timer);
  }, [toast, dismiss]);

  return (
    <div className="pl-toast" data-tone={toast.tone}>
      <Icon name={icons[toast.tone]} size={22} />
      <p>
        <b>{toast.title}</b>
        {toast.detail && <span>{toast.detail}</span>}
      </p>
      <button type="button" aria-label="Dismiss" onClick={() => dismiss(toast.id)}>
        <Icon name="close" size={18} />
      </button>
    </div>
  );
}

export function Toaster({ toasts, dismiss }: ToasterProps): ReactNode {
  return (
    <section className="pl-toaster" aria-label="Messages" aria-live="polite">
      {toasts.map((toast) => (
        <ToastItem key={toast.id} toast={toast} dismiss={dismiss} />
      ))}
    </section>
  );
}
