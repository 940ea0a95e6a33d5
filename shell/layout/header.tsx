import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { useViewer } from "../../widgets/data/session.ts";
import { buttonClass } from "../../widgets/ui/button.tsx";
import { Logo } from "../../widgets/ui/logo.tsx";
import { loginPath, signupPath } from "../routing/paths.ts";
import { useCurrentPath, useReturnPath } from "../routing/use-return-path.ts";
import { useAdmission } from "../session/use-admission.ts";
import styles from "./header.module.css";
import { MemberNavigation } from "./member-navigation.tsx";

function VisitorNavigation(): ReactNode {
  const here = useCurrentPath();
  const asked = useReturnPath();
  // After signing in, a visitor returns to a shared bet, a group, an invitation or the sign-in popup. From any other
  // public page they go to the dashboard.
  const next = /^\/(b\/|bet\/|invite\/|join\/|groups|(connect|claim)$)/.test(useLocation().pathname) ? here : asked;
  const { status } = useAdmission(next);
  const offersSignUp = status === "open" || status === "invited";
  if (status === "loading") return null;
  return (
    <nav className={`${styles.account} ${styles.visitor}`} aria-label="Main">
      {status === "open" && (
        <Link to="/groups" className={buttonClass({ variant: "quiet", size: "small" })}>
          Groups
        </Link>
      )}
      <Link
        to={loginPath(next)}
        className={buttonClass({ variant: offersSignUp ? "quiet" : "primary", size: "small" })}
      >
        Log In
      </Link>
      {offersSignUp && (
        <Link to={signupPath(next)} className={buttonClass({ variant: "primary", size: "small" })}>
          Sign Up
        </Link>
      )}
    </nav>
  );
}

export function Header(): ReactNode {
  const { data: user, isPending } = useViewer();
  return (
    <header className={styles.header}>
      <Link to={user ? "/dashboard" : "/"} className={styles.home}>
        <Logo />
      </Link>
      {user ? <MemberNavigation user={user} /> : !isPending && <VisitorNavigation />}
    </header>
  );
}
