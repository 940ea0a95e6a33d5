import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { useSite } from "../../widgets/data/site.ts";
import { useApi } from "../../widgets/host/provider.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { loginPath } from "../routing/paths.ts";
import { useReturnPath } from "../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../session/account-form.tsx";
import { AuthPage } from "./auth-page.tsx";

interface LinkRequestPageProps {
  title: string;
  lead: string;
  submitLabel: string;
  endpoint: "POST /auth/forgot-password" | "POST /auth/email-link/send";
}

/** Asks for an address, and has a reset or sign-in link mailed to it. */
export function LinkRequestPage({ title, lead, submitLabel, endpoint }: LinkRequestPageProps): ReactNode {
  const api = useApi();
  const next = useReturnPath();
  const typedEmail: string = useLocation().state?.email ?? "";
  const hasNoMail = useSite().data?.sendsMail === false;
  const [askedFor, setAskedFor] = useState<string>();
  return (
    <AuthPage
      title={title}
      lead={lead}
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
        submitLabel={submitLabel}
        send={async ({ email }) => {
          setAskedFor(undefined);
          await api(endpoint, { body: { email, next: next ?? undefined } });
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
