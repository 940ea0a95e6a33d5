import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

export default function KeepAccountPage(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const next = useReturnPath();
  return (
    <AuthPage
      title="Keep your account"
      lead="With an email and a password you can log in anywhere. Your bets and wallet stay as they are."
      isDone={!useViewer().data?.isGuest}
      footer={
        <>
          <Link to={loginPath(next)}>I have an account</Link> · <Link to={next ?? "/dashboard"}>Not now</Link>
        </>
      }
    >
      <AccountForm
        fields={[accountFields.email, accountFields.newPassword]}
        submitLabel="Keep My Account"
        send={({ email, password }) => api("POST /users/me/credentials", { body: { email, password } })}
        onDone={() => notify({ tone: "success", title: "Your account is yours to keep." })}
      />
    </AuthPage>
  );
}
