import { type UseMutationResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useParams } from "react-router";
import type { Person } from "../../../api/contract/schemas/accounts.ts";
import { errorMessage, wasRefused } from "../../../widgets/data/error-message.ts";
import { refreshAfterChange } from "../../../widgets/data/refresh.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Skeleton } from "../../../widgets/ui/skeleton.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { MessagePage } from "../../layout/message-page.tsx";
import { loginPath, signupPath } from "../../routing/paths.ts";
import { useCurrentPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";

const PENDING_INVITATION_KEY = "potluck:invitation";

/**
 * Remembers an invitation that was opened while signed out, or forgets it given null, and returns the previous one.
 * Session storage keeps it across a redirect to the identity provider.
 */
function swapPendingInvitation(token: string | null): string | null {
  try {
    const before = sessionStorage.getItem(PENDING_INVITATION_KEY);
    sessionStorage.setItem(PENDING_INVITATION_KEY, token ?? "");
    return before;
  } catch {
    return null;
  }
}

/** Signing up or in from the invitation accepts it. Merely opening it, signed in, does not: that takes a press. */
function useAcceptInvitation(token: string): UseMutationResult<unknown, Error, void> {
  const api = useApi();
  const queryClient = useQueryClient();
  const viewer = useViewer().data;
  const accept = useChange({
    mutationFn: () => api("POST /friends/links/{token}/accept", { params: { token } }),
    onSettled: () => refreshAfterChange(queryClient),
  });
  const { mutate } = accept;

  useEffect(() => {
    if (viewer === null) swapPendingInvitation(token);
    else if (viewer && swapPendingInvitation(null) === token) mutate();
  }, [viewer, token, mutate]);

  return accept;
}

function OpenInvitation({ token, inviter }: { token: string; inviter: Person }): ReactNode {
  const api = useApi();
  const here = useCurrentPath();
  const viewer = useViewer().data;
  const accept = useAcceptInvitation(token);
  const signInLinks = (
    <>
      <Link to={loginPath(here)}>Log in</Link> or <Link to={signupPath(here)}>sign up with email</Link> instead
    </>
  );
  return (
    <AuthPage
      title={`${inviter.name} saved you a seat`}
      lead="Potluck is for small bets between friends, all in play money. Accept, and you two are friends here."
      isDone={false}
      footer={viewer ? `You are logged in as ${viewer.display_name}.` : signInLinks}
    >
      {accept.error && <Notice tone="error">{errorMessage(accept.error, "Failed to accept the invitation")}</Notice>}
      {viewer ? (
        <Button variant="primary" size="large" busy={accept.isPending} onClick={() => accept.mutate()}>
          Accept Invitation
        </Button>
      ) : (
        <AccountForm
          fields={[accountFields.name]}
          submitLabel="Accept Invitation"
          send={async ({ name }) => (await api("POST /auth/guest", { body: { name, invitation: token } })).user}
        />
      )}
    </AuthPage>
  );
}

export default function InvitationPage(): ReactNode {
  const api = useApi();
  const { token = "" } = useParams();
  const viewer = useViewer().data;
  const { data, error, refetch } = useQuery({
    queryKey: ["friends", "link", token],
    queryFn: () => api("GET /friends/links/{token}", { params: { token } }),
  });
  const homeLink = (
    <Link to={viewer ? "/dashboard" : "/"} className={buttonClass({ variant: "primary" })}>
      {viewer ? "Go to Dashboard" : "Return to Home"}
    </Link>
  );

  if (!data) {
    if (!error) return <Skeleton label="Loading the invitation..." />;
    return (
      <MessagePage title="This invitation did not open" text={errorMessage(error, "Please try again.")}>
        {wasRefused(error) ? homeLink : <Button onClick={() => refetch()}>Try again</Button>}
      </MessagePage>
    );
  }
  const { inviter, status } = data;
  if (status === "open") return <OpenInvitation token={token} inviter={inviter} />;
  const messages = {
    friends: { title: `You and ${inviter.name} are friends`, text: "Their open bets are on your dashboard." },
    used: { title: "This invitation has been used", text: `Each link works once. Ask ${inviter.name} for a new one.` },
    yours: { title: "This is your own invitation", text: "Send it on. Whoever accepts it first becomes your friend." },
  };
  return <MessagePage {...messages[status]}>{homeLink}</MessagePage>;
}
