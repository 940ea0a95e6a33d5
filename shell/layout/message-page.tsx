import type { ReactNode } from "react";
import { LogoMark } from "../../widgets/ui/logo.tsx";
import styles from "./message-page.module.css";
import { useTitle } from "./page.tsx";

/** A page that holds only a message, such as "not found". `children` are the links or buttons that lead on. */
export function MessagePage({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  useTitle(title);
  return (
    <div className={styles.page}>
      <span className={styles.logo}>
        <LogoMark size={84} />
      </span>
      <h1>{title}</h1>
      <p className="pl-muted">{text}</p>
      <div className="pl-row">{children}</div>
    </div>
  );
}
