import { type ReactNode, useState } from "react";
import { Link, Navigate } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { ConfirmationNotice } from "../../session/confirmation-notice.tsx";

/** Adds an address or changes it. The page leads on once the new one is in force, wherever it was confirmed. */
export default function EmailPage(): ReactNode {
  const api = useApi();
  const next = useReturnPath();
  const user = useViewer().data;
  const sendsMail = useSite().data?.sendsMail;
  const [before] = useState(user);
  const oldEmail = before?.email;
  if (!user) return null;
  if (user.isGuest && sendsMail === false) return <Navigate to={withQuery("/keep-account", { next })} replace />;
  const email = { ...accountFields.email, label: oldEmail ? "New email" : "Email" };
  return (
    <AuthPage
      title={oldEmail ? "Change your email" : "Add your email"}
      lead={
        oldEmail
          ? `Your account uses ${oldEmail}.`
          : "Hear how your bets end, and keep your account if you lose this browser."
      }
      isDone={user.email !== oldEmail || user.emailStatus !== before?.emailStatus}
      footer={<Link to={next ?? "/account"}>Go back</Link>}
    >
      <div aria-live="polite" className="pl-stack">
        <ConfirmationNotice />
        {!user.pendingEmail && (
          <AccountForm
            fields={user.hasPassword ? [email, accountFields.password] : [email]}
            submitLabel={sendsMail === false ? "Save Address" : "Send Confirmation Link"}
            send={({ email, password }) =>
              api("PUT /users/me/email", { body: { email, password: password || undefined } })
            }
          />
        )}
      </div>
    </AuthPage>
  );
}
