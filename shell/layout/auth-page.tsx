import type { ReactNode } from "react";
import { Navigate } from "react-router";
import { LogoMark } from "../../widgets/ui/logo.tsx";
import { Panel } from "../../widgets/ui/panel.tsx";
import { useReturnPath } from "../routing/use-return-path.ts";
import styles from "./auth-page.module.css";
import { useTitle } from "./page.tsx";

interface AuthPageProps {
  title: string;
  lead: string;
  /** When true, the page redirects to the URL's `next`, or to the dashboard. */
  isDone: boolean;
  footer: ReactNode;
  children: ReactNode;
}

/** The layout of the pages that sign someone in, sign them up or recover their account. */
export function AuthPage({ title, lead, isDone, footer, children }: AuthPageProps): ReactNode {
  const next = useReturnPath();
  useTitle(title);
  if (isDone) return <Navigate to={next ?? "/dashboard"} replace />;
  return (
    <div className={styles.page}>
      <Panel cloth>
        <header className={styles.welcome}>
          <LogoMark size={52} />
          <h1>{title}</h1>
          <p className="pl-muted">{lead}</p>
        </header>
        {children}
      </Panel>
      <p className={styles.footer}>{footer}</p>
    </div>
  );
}
