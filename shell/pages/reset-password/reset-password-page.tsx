import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

export default function ResetPasswordPage(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const { hash } = useLocation();
  // Remembered, because following the skip link replaces the fragment.
  const [token, setToken] = useState<string>();
  if (hash.startsWith("#rst_") && hash.slice(1) !== token) setToken(hash.slice(1));
  const [isDone, setIsDone] = useState(false);
  return (
    <AuthPage
      title="Choose a new password"
      lead="You’ll be logged in here, and logged out everywhere else."
      isDone={isDone}
      footer={<Link to="/forgot-password">Ask for a new link</Link>}
    >
      {token ? (
        <AccountForm
          fields={[{ ...accountFields.newPassword, label: "New password" }]}
          submitLabel="Save Password"
          send={async ({ password }) => (await api("POST /auth/reset-password", { body: { token, password } })).user}
          onDone={() => {
            notify({ tone: "success", title: "Your password has been changed." });
            setIsDone(true);
          }}
        />
      ) : (
        <Notice tone="error">This link is incomplete. Copy the whole of it, or ask for a new one.</Notice>
      )}
    </AuthPage>
  );
}
