import type { ReactNode } from "react";
import { useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { copyText } from "../../../widgets/ui/copy-text.ts";
import { Dialog } from "../../../widgets/ui/dialog.tsx";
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

const copiedMessages = { key: "Key copied.", secret: "Secret copied.", link: "Link copied." };

interface ShownOnceProps {
  what: keyof typeof copiedMessages;
  /** The dialog is open while there is one. */
  text: string | undefined;
  /** Says what it is for. */
  children: ReactNode;
  onClose: () => void;
}

export function ShownOnce({ what, text, children, onClose }: ShownOnceProps): ReactNode {
  const copy = useCopy(copiedMessages[what]);
  return (
    <Dialog open={text !== undefined} title={`Copy your ${what} now`} onClose={onClose}>
      {text && (
        <>
          <Secret>{text}</Secret>
          <p>It is shown only this once. {children}</p>
          <div className="pl-row pl-row--fill">
            <Button onClick={onClose}>Done</Button>
            <Button variant="primary" icon="copy" onClick={() => copy(text)}>
              Copy {what}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
