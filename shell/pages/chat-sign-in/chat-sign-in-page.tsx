import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useLinkToken } from "../../routing/use-link-token.ts";
import { AccountForm } from "../../session/account-form.tsx";
import { AlreadySignedIn } from "../../session/already-signed-in.tsx";

/** The link's token is used only when the button is pressed, so a link preview or a scanner cannot use it up. */
export default function ChatSignInPage(): ReactNode {
  const api = useApi();
  const mayBeTheirs = useViewer().data?.signsInFromChat;
  const token = useLinkToken("cht");
  const [isDone, setIsDone] = useState(false);
  return (
    <AuthPage
      title="Come in from chat"
      lead="Your bets and wallet from Discord or Slack are all here."
      isDone={isDone}
      footer={<Link to="/login">Log in another way</Link>}
    >
      {token ? (
        <>
          {!mayBeTheirs && (
            <AlreadySignedIn>
              If both are you, <Link to="/account#chat">link your chat account</Link> instead, and keep everything.
            </AlreadySignedIn>
          )}
          <AccountForm
            key={token}
            fields={[]}
            submitLabel="Continue to Potluck"
            send={async () => (await api("POST /auth/chat-link", { body: { token } })).user}
            onDone={() => setIsDone(true)}
          />
        </>
      ) : (
        <Notice tone="error">This link is incomplete. Send /bet web in chat for a new one.</Notice>
      )}
    </AuthPage>
  );
}
