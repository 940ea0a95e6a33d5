import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useViewer } from "../../../widgets/data/session.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useLinkToken } from "../../routing/use-link-token.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm } from "../../session/account-form.tsx";
import { AlreadySignedIn } from "../../session/already-signed-in.tsx";
import { TakeBackQuestion } from "../../session/take-back.tsx";
import { useLinkCheck } from "../../session/use-link-check.ts";

function MailedLinkForm({ token, onDone }: { token: string; onDone: () => void }): ReactNode {
  const api = useApi();
  const viewer = useViewer().data;
  const [keep, setKeep] = useState<string[]>([]);
  const link = useLinkCheck(token, (input) => api("POST /auth/email-link/check", input));
  return (
    <Loaded query={link} what="the link">
      {({ account, takeBack }) =>
        account ? (
          <>
            {viewer?.username !== account.username && <AlreadySignedIn />}
            {takeBack && (
              <TakeBackQuestion takeBack={takeBack} keep={keep} onChange={setKeep}>
                {takeBack.hasPassword && "Its password stops working too, and you can choose a new one afterwards."}
              </TakeBackQuestion>
            )}
            <AccountForm
              fields={[]}
              submitLabel={`Continue as ${account.name}`}
              send={async () => (await api("POST /auth/email-link", { body: { token, keep } })).user}
              onDone={onDone}
            />
          </>
        ) : (
          <Notice tone="error">This link has expired or was already used. Ask for a new one.</Notice>
        )
      }
    </Loaded>
  );
}

/** Where a mailed sign-in link leads. Only the button spends it, so a scanner that opens the page cannot. */
export default function EmailLinkPage(): ReactNode {
  const token = useLinkToken("eml");
  const [isDone, setIsDone] = useState(false);
  return (
    <AuthPage
      title="Welcome back"
      lead="One press, and you’re logged in."
      isDone={isDone}
      footer={<Link to={withQuery("/email-login", { next: useReturnPath() })}>Ask for a new link</Link>}
    >
      {token ? (
        <MailedLinkForm key={token} token={token} onDone={() => setIsDone(true)} />
      ) : (
        <Notice tone="error">This link is incomplete. Copy the whole of it, or ask for a new one.</Notice>
      )}
    </AuthPage>
  );
}
