import { type ReactNode, useState } from "react";
import { Link, useLocation } from "react-router";
import { losesAccountOnLogout, useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { AccountForm } from "../../session/account-form.tsx";

/** Continuing replaces this browser's session, which for a guest is the only one. */
function AlreadySignedIn(): ReactNode {
  const user = useViewer().data;
  if (!user || user.signsInFromChat) return null;
  return (
    <Notice tone="warning" icon="user" title={`You’re here as ${user.display_name}`}>
      {losesAccountOnLogout(user)
        ? "Continuing loses that guest account for good."
        : "Continuing logs that account out here."}{" "}
      If both are you, <Link to="/account#chat">link your chat account</Link> instead, and keep everything.
    </Notice>
  );
}

/** The link's token is used only when the button is pressed, so a link preview or a scanner cannot use it up. */
export default function ChatSignInPage(): ReactNode {
  const api = useApi();
  const { hash } = useLocation();
  // Remembered, because following the skip link replaces the fragment.
  const [token, setToken] = useState<string>();
  if (hash.startsWith("#cht_") && hash.slice(1) !== token) setToken(hash.slice(1));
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
          <AlreadySignedIn />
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
