import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { useSite } from "../../../widgets/data/site.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

export default function ForgotPasswordPage(): ReactNode {
  const api = useApi();
  const next = useReturnPath();
  const typedEmail: string = useLocation().state?.email ?? "";
  const hasNoMail = useSite().data?.sendsMail === false;
  const [askedFor, setAskedFor] = useState<string>();
  return (
    <AuthPage
      title="Forgot your password?"
      lead={
        hasNoMail
          ? "This Potluck doesn’t send mail, so the person who runs it will pass you a link to choose a new one."
          : "We’ll mail you a link to choose a new one."
      }
      isDone={false}
      footer={
        <Link to={loginPath(next)} state={{ email: askedFor ?? typedEmail }}>
          Back to log in
        </Link>
      }
    >
      <AccountForm
        fields={[accountFields.email]}
        initial={{ email: typedEmail }}
        submitLabel={hasNoMail ? "Make Reset Link" : "Send Reset Link"}
        send={async ({ email }) => {
          setAskedFor(undefined);
          await api("POST /auth/forgot-password", { body: { email, next: next ?? undefined } });
          setAskedFor(email.trim());
          return undefined;
        }}
      />
      <div role="status">
        {askedFor && (
          <Notice tone="success" title={hasNoMail ? "Now ask your host" : "Check your mail"}>
            If {askedFor} has an account,{" "}
            {hasNoMail ? "a link is waiting in the server’s mail folder" : "a link is on its way"}. It works once,
            within an hour.
          </Notice>
        )}
      </div>
    </AuthPage>
  );
}
