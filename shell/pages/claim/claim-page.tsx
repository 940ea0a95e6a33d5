import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, Navigate } from "react-router";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { setViewer, useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { withQuery } from "../../../widgets/host/with-query.ts";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { loginPath, signupPath } from "../../routing/paths.ts";
import { useLinkToken } from "../../routing/use-link-token.ts";
import { useLinkCheck } from "../../session/use-link-check.ts";

function NextStep({ token }: { token: string }): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const viewer = useViewer();
  const { mutate, isPending, error } = useChange({
    mutationFn: () => api("POST /claim", { body: { token } }),
    onSuccess: (user) => setViewer(queryClient, user),
  });
  const here = `/claim#${token}`;
  return (
    <Loaded query={viewer} what="your account">
      {(user) =>
        user && !user.isGuest ? (
          <>
            {error && <Notice tone="error">{errorMessage(error, "Failed to make you the host.")}</Notice>}
            <Button variant="primary" size="large" icon="shield" busy={isPending} onClick={() => mutate()}>
              Make {user.display_name} the host
            </Button>
          </>
        ) : (
          <>
            <p>First you need an account with its own login. You come back here afterwards.</p>
            <Link
              to={user ? withQuery("/keep-account", { next: here }) : signupPath(here)}
              className={buttonClass({ variant: "primary", size: "large" })}
            >
              {user ? "Keep my guest account" : "Create an account"}
            </Link>
            <Link to={loginPath(here)} className={buttonClass()}>
              I have an account
            </Link>
          </>
        )
      }
    </Loaded>
  );
}

function Claim({ token }: { token: string }): ReactNode {
  const api = useApi();
  const check = useLinkCheck(token, (input) => api("POST /claim/check", input));
  return (
    <Loaded query={check} what="the link">
      {({ isUsable }) =>
        isUsable ? (
          <NextStep token={token} />
        ) : (
          <Notice tone="error">
            This link was already used, or is not this Potluck’s. On the server, <code>potluck host list</code> shows
            who the hosts are.
          </Notice>
        )
      }
    </Loaded>
  );
}

/** The link is spent only when the button is pressed, so a link preview or a scanner cannot use it up. */
export default function ClaimPage(): ReactNode {
  const token = useLinkToken("hst");
  if (useViewer().data?.isHost) return <Navigate to="/host" replace />;
  return (
    <AuthPage
      title="Become the host"
      lead="The host sees who plays here, handles reports and looks after the server."
      isDone={false}
      footer={<Link to="/">Not now</Link>}
    >
      {token ? (
        <Claim key={token} token={token} />
      ) : (
        <Notice tone="error">This link is incomplete. Copy the whole of it from where Potluck started.</Notice>
      )}
    </AuthPage>
  );
}
