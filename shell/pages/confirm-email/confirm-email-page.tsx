import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Answer } from "../../../api/contract/endpoints.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useLinkToken } from "../../routing/use-link-token.ts";
import { AccountForm } from "../../session/account-form.tsx";
import { useLinkCheck } from "../../session/use-link-check.ts";

type Account = NonNullable<Answer<"POST /auth/confirm-email/check">["account"]>;

function Confirmation({ token, account: { name, username, email } }: { token: string; account: Account }): ReactNode {
  const api = useApi();
  const viewer = useViewer();
  const [isConfirmed, setIsConfirmed] = useState(false);
  const isLoggedIn = viewer.data?.username === username;
  if (isConfirmed) {
    return (
      <>
        <div role="status">
          <Notice tone="success" title="Your address is confirmed">
            Results and other news now go to {email}, and you can log in with it anywhere.
          </Notice>
        </div>
        <Link
          to={isLoggedIn ? "/dashboard" : "/login"}
          state={{ email }}
          className={buttonClass({ variant: "primary", size: "large" })}
        >
          {isLoggedIn ? "Go to your bets" : "Log in here too"}
        </Link>
      </>
    );
  }
  return (
    <>
      <Notice icon="user" title={`${name} (@${username})`}>
        This account asks to use {email}.
        {!isLoggedIn && " If it is not yours, don’t confirm. Logging in by mail takes your address back."}
      </Notice>
      <AccountForm
        fields={[]}
        submitLabel="Confirm My Address"
        send={async () => {
          await api("POST /auth/confirm-email", { body: { token } });
          await viewer.refetch();
          return undefined;
        }}
        onDone={() => setIsConfirmed(true)}
      />
    </>
  );
}

function CheckedLink({ token }: { token: string }): ReactNode {
  const api = useApi();
  const link = useLinkCheck(token, (input) => api("POST /auth/confirm-email/check", input));
  return (
    <Loaded query={link} what="the link">
      {({ account }) =>
        account ? (
          <Confirmation token={token} account={account} />
        ) : (
          <Notice tone="error">
            This link has expired, or the address has changed. Your account page sends a new one.
          </Notice>
        )
      }
    </Loaded>
  );
}

/** Only the button confirms, so a scanner that opens the page cannot vouch for a stranger's account. */
export default function ConfirmEmailPage(): ReactNode {
  const token = useLinkToken("cnf");
  return (
    <AuthPage
      title="Confirm your address"
      lead="So that results reach you, and you can always get back in."
      isDone={false}
      footer={<Link to="/account#signing-in">Your account page</Link>}
    >
      {token ? (
        <CheckedLink key={token} token={token} />
      ) : (
        <Notice tone="error">This link is incomplete. Copy the whole of it from the mail.</Notice>
      )}
    </AuthPage>
  );
}
