import type { ReactNode } from "react";
import { useNotify } from "../../../widgets/host/provider.tsx";
import { copyText } from "../../../widgets/ui/copy-text.ts";
import styles from "./secret.module.css";

/** Shows a key or a code. One click selects all of it, for browsers that refuse to copy. */
export const Secret = ({ children }: { children: string }): ReactNode => (
  <code className={styles.secret}>{children}</code>
);

export function useCopy(whenCopied: string): (text: string) => Promise<void> {
  const notify = useNotify();
  return async (text) => {
    const copied = await copyText(text);
    notify(copied ? { tone: "success", title: whenCopied } : { tone: "error", title: "Failed to copy" });
  };
}
