import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Spinner } from "../../../widgets/ui/spinner.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useLinkToken } from "../../routing/use-link-token.ts";
import { AccountForm } from "../../session/account-form.tsx";
import { AlreadySignedIn } from "../../session/already-signed-in.tsx";
import { useLinkCheck } from "../../session/use-link-check.ts";

function LinkForm({ token, onDone }: { token: string; onDone: () => void }): ReactNode {
  const api = useApi();
  const viewer = useViewer().data;
  // If this check fails the button is shown anyway, since pressing it checks the link too.
  const { data: link, isFetched } = useLinkCheck(token, (input) => api("POST /auth/device-link/check", input));
  if (!isFetched) return <Spinner label="Checking the link..." />;
  if (link?.account === null)
    return <Notice tone="error">This link has expired or was already used. Get a new one where you got it.</Notice>;
  return (
    <>
      {viewer?.username !== link?.account.username && <AlreadySignedIn />}
      <AccountForm
        fields={[]}
        submitLabel={link ? `Continue as ${link.account.name}` : "Continue to Potluck"}
        send={async () => (await api("POST /auth/device-link", { body: { token } })).user}
        onDone={onDone}
      />
    </>
  );
}

/** The link's token is spent only when the button is pressed, so a link preview or a scanner cannot use it up. */
export default function SignInPage(): ReactNode {
  const token = useLinkToken("lnk");
  const [isDone, setIsDone] = useState(false);
  return (
    <AuthPage
      title="Open your account here"
      lead="One press, and your bets and wallet are in this browser too."
      isDone={isDone}
      footer={<Link to="/login">Log in another way</Link>}
    >
      {token ? (
        <LinkForm key={token} token={token} onDone={() => setIsDone(true)} />
      ) : (
        <Notice tone="error">This link is incomplete. Copy the whole of it, or get a new one.</Notice>
      )}
    </AuthPage>
  );
}
