import type { ReactNode } from "react";
import styles from "./subsection.module.css";

/** A headed part of one of the page's sections. */
export function Subsection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={`pl-stack pl-stack--tight ${styles.subsection}`}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** One way in to the account. `children` ends it. */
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
