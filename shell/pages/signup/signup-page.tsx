import type { ReactNode } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { HostedSignInButton } from "../../layout/hosted-sign-in-button.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

export default function SignupPage(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const sendsMail = useSite().data?.sendsMail;
  const next = useReturnPath();
  return (
    <AuthPage
      title="Pull up a chair"
      lead="Create your account. It’s all play money, so there’s no card to enter."
      isDone={useViewer().data?.isGuest === false}
      footer={
        <>
          Already have an account? <Link to={loginPath(next)}>Log in instead</Link>
        </>
      }
    >
      <HostedSignInButton signUp />
      <AccountForm
        fields={[accountFields.name, accountFields.email, accountFields.newPassword]}
        submitLabel="Sign Up"
        send={async ({ name, email, password }) => {
          const { user } = await api("POST /auth/register", { body: { name, email, password } });
          if (sendsMail) notify({ tone: "success", title: "To get results by mail, open the link that we sent you." });
          return user;
        }}
      />
    </AuthPage>
  );
}
