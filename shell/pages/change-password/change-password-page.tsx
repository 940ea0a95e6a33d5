import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Page } from "../../layout/page.tsx";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { KeepAccountPrompt } from "../../session/keep-account-prompt.tsx";
import { SignOutEverywhere } from "../../session/sign-out-everywhere.tsx";

function PasswordForm({ email }: { email: string | null }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  // A new key empties the form.
  const [changes, setChanges] = useState(0);
  return (
    <Panel title="Change password">
      <p className="pl-muted">
        You’ll stay logged in here, and be logged out everywhere else. Any API keys are revoked.
      </p>
      <AccountForm
        key={changes}
        fields={[
          { ...accountFields.password, name: "currentPassword", label: "Current password" },
          { ...accountFields.newPassword, label: "New password" },
        ]}
        submitLabel="Change Password"
        send={({ currentPassword, password }) => api("PUT /users/me/password", { body: { currentPassword, password } })}
        onDone={() => {
          notify({ tone: "success", title: "Your password has been changed." });
          setChanges(changes + 1);
        }}
      />
      <p>
        <Link to="/forgot-password" state={{ email }}>
          Forgot your password?
        </Link>
      </p>
    </Panel>
  );
}

function FirstPasswordForm({ email }: { email: string }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  return (
    <Panel title="Add a password">
      <p className="pl-muted">You log in by a link that we mail to {email}. That keeps working beside a password.</p>
      <AccountForm
        fields={[accountFields.newPassword]}
        submitLabel="Add Password"
        send={({ password }) => api("POST /users/me/credentials", { body: { email, password } })}
        onDone={() => notify({ tone: "success", title: "Your password has been added." })}
      />
    </Panel>
  );
}

export default function ChangePasswordPage(): ReactNode {
  const user = useViewer().data;
  return (
    <Page title="Password and sign-in" width="narrow">
      {user?.isGuest ? (
        <KeepAccountPrompt />
      ) : (
        <>
          {user?.hasPassword ? (
            <PasswordForm email={user.email} />
          ) : user?.signsInByMail && user.email ? (
            <FirstPasswordForm email={user.email} />
          ) : (
            <Notice title="You have no Potluck password">
              You log in through another service, so change your password there.
            </Notice>
          )}
          <Panel title="Lost a phone?">
            <SignOutEverywhere />
          </Panel>
        </>
      )}
    </Page>
  );
}
