import type { ReactNode } from "react";
import { Link, useLocation, useSearchParams } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { HostedSignInButton } from "../../layout/hosted-sign-in-button.tsx";
import { signupPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { LoginForm } from "../../session/login-form.tsx";
import { useAdmission } from "../../session/use-admission.ts";
import { ConnectionStatus } from "./connection-status.tsx";
import { ForgotPasswordLink } from "./forgot-password-link.tsx";
import { HostedSignInCallback } from "./hosted-sign-in-callback.tsx";

export default function LoginPage(): ReactNode {
  const next = useReturnPath();
  const hosted = useSearchParams()[0].get("hosted");
  const { state } = useLocation();
  const failure = typeof state === "string" ? state : "Authentication failed. Please try signing in again.";
  const user = useViewer().data;
  const sendsMail = useSite().data?.sendsMail;
  const { status } = useAdmission(next);
  // A guest may log in too, and is then asked about bringing their things along.
  const isSignedIn = user?.isGuest === false;
  if (hosted === "returned" && !isSignedIn) return <HostedSignInCallback />;
  return (
    <AuthPage
      title="Welcome back"
      lead={user ? `Log in, and your bets as ${user.display_name} can come along.` : "Log in and see who was right."}
      isDone={isSignedIn}
      footer={
        status === "uninvited"
          ? "New here? This site is by invitation, so ask someone who plays for a link."
          : status !== "loading" && (
              <>
                {status === "invited" ? "This site is by invitation, and you have one." : "New to Potluck?"}{" "}
                <Link to={signupPath(next)}>Create an account</Link>
              </>
            )
      }
    >
      {hosted === "failed" && <Notice tone="error">{failure}</Notice>}
      <HostedSignInButton />
      <LoginForm
        email={state?.email}
        footer={({ email }) => (
          <>
            {sendsMail && (
              <Link
                to={withQuery("/email-login", { next })}
                state={{ email }}
                className={buttonClass({ size: "large" })}
              >
                Log in by mail instead
              </Link>
            )}
            <ForgotPasswordLink email={email} />
          </>
        )}
      />
      <ConnectionStatus />
    </AuthPage>
  );
}
