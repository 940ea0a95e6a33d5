import type { ReactNode } from "react";
import { Link } from "react-router";
import { withQuery } from "../../../widgets/host/with-query.ts";
import styles from "../../layout/auth-page.module.css";
import { useReturnPath } from "../../routing/use-return-path.ts";

/** The email travels in the history's state, which keeps it out of addresses and logs. */
export function ForgotPasswordLink({ email }: { email: string }): ReactNode {
  return (
    <p className={styles.footer}>
      <Link to={withQuery("/forgot-password", { next: useReturnPath() })} state={{ email }}>
        Forgot your password?
      </Link>
    </p>
  );
}
