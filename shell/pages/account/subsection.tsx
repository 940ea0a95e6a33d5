import type { ReactNode } from "react";
import styles from "./subsection.module.css";

/** A titled block within one of the account page's sections. */
export function Subsection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={`pl-stack pl-stack--tight ${styles.subsection}`}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** A session, an API key or a chat account. `children` is the button that revokes it. */
export function CredentialRow({
  name,
  detail,
  children,
}: {
  name: string;
  detail: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li className={styles.row}>
      <div>
        <b dir="auto">{name}</b>
        <p className="pl-muted pl-small">{detail}</p>
      </div>
      {children}
    </li>
  );
}
