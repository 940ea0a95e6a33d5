import type { ReactNode } from "react";
import { Link } from "react-router";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { useLinkToken } from "../../routing/use-link-token.ts";

function Unsubscribe({ token }: { token: string }): ReactNode {
  const api = useApi();
  const { mutate, error, isPending, isSuccess } = useChange({
    mutationFn: () => api("POST /notifications/unsubscribe", { query: { token } }),
  });
  return (
    <div className="pl-stack" aria-live="polite">
      {error && <Notice tone="error">{errorMessage(error, "That did not work. Please try again.")}</Notice>}
      {isSuccess ? (
        <Notice tone="success">You are unsubscribed. Links that you ask for will still arrive.</Notice>
      ) : (
        <Button variant="primary" size="large" busy={isPending} onClick={() => mutate()}>
          Unsubscribe
        </Button>
      )}
    </div>
  );
}

/** Nothing changes until the button is pressed, so a mail scanner that opens the link unsubscribes nobody. */
export default function UnsubscribePage(): ReactNode {
  const token = useLinkToken("uns");
  return (
    <AuthPage
      title="Stop mail from Potluck"
      lead="Results, invitations and reminders will wait for you under the bell instead."
      isDone={false}
      footer={<Link to="/notifications">Choose topic by topic</Link>}
    >
      {token ? (
        <Unsubscribe key={token} token={token} />
      ) : (
        <Notice tone="error">This link is incomplete. Open the whole link at the foot of the mail.</Notice>
      )}
    </AuthPage>
  );
}
