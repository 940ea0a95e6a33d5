import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useLinkToken } from "../../routing/use-link-token.ts";
import { useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { TakeBackQuestion } from "../../session/take-back.tsx";
import { useLinkCheck } from "../../session/use-link-check.ts";

function NewPasswordForm({ token, onDone }: { token: string; onDone: () => void }): ReactNode {
  const api = useApi();
  const [keep, setKeep] = useState<string[]>([]);
  const link = useLinkCheck(token, (input) => api("POST /auth/reset-password/check", input));
  return (
    <Loaded query={link} what="the link">
      {({ isUsable, takeBack }) =>
        isUsable ? (
          <>
            {takeBack && <TakeBackQuestion takeBack={takeBack} keep={keep} onChange={setKeep} />}
            <AccountForm
              fields={[{ ...accountFields.newPassword, label: "New password" }]}
              submitLabel="Save Password"
              send={async ({ password }) =>
                (await api("POST /auth/reset-password", { body: { token, password, keep } })).user
              }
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

export default function ResetPasswordPage(): ReactNode {
  const notify = useNotify();
  const next = useReturnPath();
  const token = useLinkToken("rst");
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
          key={token}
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
