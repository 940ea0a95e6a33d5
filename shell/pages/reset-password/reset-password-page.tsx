import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Spinner } from "../../../widgets/ui/spinner.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

function NewPasswordForm({ token, onDone }: { token: string; onDone: () => void }): ReactNode {
  const api = useApi();
  // If this check fails the form is shown anyway, since saving checks the link too.
  const { data: link, isFetched } = useQuery({
    queryKey: ["reset-link", token],
    queryFn: () => api("POST /auth/reset-password/check", { body: { token } }),
    // Signing in refetches other queries, and this one would then call the link spent.
    staleTime: "static",
    gcTime: 0,
  });
  if (!isFetched) return <Spinner label="Checking the link..." />;
  if (link?.isUsable === false)
    return <Notice tone="error">This link has expired or was already used. Ask for a new one.</Notice>;
  return (
    <AccountForm
      fields={[{ ...accountFields.newPassword, label: "New password" }]}
      submitLabel="Save Password"
      send={async ({ password }) => (await api("POST /auth/reset-password", { body: { token, password } })).user}
      onDone={onDone}
    />
  );
}

export default function ResetPasswordPage(): ReactNode {
  const notify = useNotify();
  const next = useReturnPath();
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
      footer={<Link to={withQuery("/forgot-password", { next })}>Ask for a new link</Link>}
    >
      {token ? (
        <NewPasswordForm
          token={token}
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
