import type { ReactNode } from "react";
import { LogoMark } from "../../widgets/ui/logo.tsx";
import styles from "./message-page.module.css";
import { useTitle } from "./page.tsx";

/** A whole page for when there is nothing to show, with the way out. */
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
