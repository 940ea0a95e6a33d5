import type { ReactNode } from "react";
import { Link, Navigate } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { HostedSignInButton } from "../../layout/hosted-sign-in-button.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { InvitationNotice } from "../../session/invitation-notice.tsx";
import { useAdmission } from "../../session/use-admission.ts";

export default function SignupPage(): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const sendsMail = useSite().data?.sendsMail;
  const next = useReturnPath();
  const viewer = useViewer().data;
  const { status, invitation } = useAdmission(next);
  const frame = {
    isDone: viewer?.isGuest === false,
    footer: (
      <>
        Already have an account? <Link to={loginPath(next)}>Log in instead</Link>
      </>
    ),
  };
  if (status === "loading") return <Skeleton label="Loading..." />;
  if (status === "uninvited") {
    // A guest is in already, and needs no second account to get a password.
    if (viewer?.isGuest) return <Navigate to={withQuery("/keep-account", { next })} replace />;
    return (
      <AuthPage title="A private table" lead="The people here bring their own friends." {...frame}>
        <InvitationNotice />
        <HostedSignInButton signUp isAlone />
      </AuthPage>
    );
  }
  const welcome = status === "invited" ? "This site is by invitation, and you have one." : "Create your account.";
  return (
    <AuthPage title="Pull up a chair" lead={`${welcome} It’s all play money, so there’s no card to enter.`} {...frame}>
      <HostedSignInButton signUp />
      <AccountForm
        fields={[accountFields.name, accountFields.email, accountFields.newPassword]}
        submitLabel="Sign Up"
        send={async ({ name, email, password }) => {
          const { user } = await api("POST /auth/register", { body: { name, email, password, invitation } });
          if (sendsMail) notify({ tone: "success", title: "To get results by mail, open the link that we sent you." });
          return user;
        }}
      />
    </AuthPage>
  );
}
