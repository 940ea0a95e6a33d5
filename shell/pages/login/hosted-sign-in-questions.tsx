import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Answer } from "../../../api/contract/endpoints.ts";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { loginPath } from "../../routing/paths.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { ForgotPasswordLink } from "./forgot-password-link.tsx";

interface QuestionsProps {
  returned: Answer<"POST /auth/hosted/token">;
  /** Signs in with no more questions, to an account apart from the one that has the same email. */
  onKeepSeparate: () => void;
}

/** Asks someone back from the provider whether an account with their email is theirs, and for a name if they have none. */
export function HostedSignInQuestions({ returned, onKeepSeparate }: QuestionsProps): ReactNode {
  const api = useApi();
  const footer = <Link to={loginPath(useReturnPath())}>Back to log in</Link>;
  const { idToken: token, needsName, accountWithEmail: account } = returned;
  const [isSeparate, setIsSeparate] = useState(false);

  function noteSignIn({ user }: { user: User }): User {
    api("POST /users/login").catch(() => undefined);
    return user;
  }

  if (!account || isSeparate) {
    return (
      <AuthPage
        key="name"
        title="What’s your name?"
        lead="Your single sign-on didn’t tell us."
        isDone={false}
        footer={footer}
      >
        <AccountForm
          fields={[accountFields.name]}
          submitLabel="Continue"
          send={({ name }) => api("POST /users/sync", { token, body: { chosenName: name } }).then(noteSignIn)}
        />
      </AuthPage>
    );
  }

  return (
    <AuthPage
      title="You already have an account"
      lead={`An account here uses ${account.email}. Link it to your single sign-on, and both will lead to the same bets and wallet.`}
      isDone={false}
      footer={footer}
    >
      {account.hasPassword ? (
        <AccountForm
          fields={[{ ...accountFields.password, hint: "The one you chose for Potluck." }]}
          submitLabel="Log In and Link"
          send={({ password }) => api("POST /auth/hosted/link", { token, body: { password } }).then(noteSignIn)}
          footer={() => <ForgotPasswordLink email={account.email} />}
        />
      ) : (
        <Notice>
          Linking takes that account’s password, and it has none. Log in to it and add one, or ask the person who runs
          this Potluck for a link to choose one. Then use single sign-on again.
        </Notice>
      )}
      <Button onClick={needsName ? () => setIsSeparate(true) : onKeepSeparate}>Use a separate account</Button>
    </AuthPage>
  );
}
