import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { ConfirmationNotice } from "../../session/confirmation-notice.tsx";

const optionalPassword = {
  ...accountFields.newPassword,
  label: "Password (optional)",
  required: false,
  hint: "Leave it empty, and you log in by a link that we mail you.",
};

export default function KeepAccountPage(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const next = useReturnPath();
  const user = useViewer().data;
  const sendsMail = useSite().data?.sendsMail;
  return (
    <AuthPage
      title="Keep your account"
      lead={`With an email${sendsMail ? "" : " and a password"} you can log in anywhere. Your bets and wallet stay as they are.`}
      isDone={!user?.isGuest}
      footer={
        <>
          <Link to={loginPath(next)}>I have an account</Link> · <Link to={next ?? "/dashboard"}>Not now</Link>
        </>
      }
    >
      <div aria-live="polite">
        {user?.pendingEmail ? (
          <ConfirmationNotice />
        ) : (
          <AccountForm
            fields={[accountFields.email, sendsMail ? optionalPassword : accountFields.newPassword]}
            submitLabel="Keep My Account"
            send={async ({ email, password }) => {
              if (sendsMail && !password) return api("PUT /users/me/email", { body: { email } });
              const kept = await api("POST /users/me/credentials", { body: { email, password } });
              const detail = sendsMail ? "To get results by mail, open the link that we sent you." : undefined;
              notify({ tone: "success", title: "Your account is yours to keep.", detail });
              return kept;
            }}
          />
        )}
      </div>
    </AuthPage>
  );
}
