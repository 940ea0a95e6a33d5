import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Session } from "../../../api/contract/endpoints/sessions.ts";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { losesAccountOnLogout } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { formatTime } from "../../../widgets/ui/time-text.ts";
import { emailPath } from "../../routing/paths.ts";
import { ConfirmationNotice } from "../../session/confirmation-notice.tsx";
import { SignOutEverywhere } from "../../session/sign-out-everywhere.tsx";
import { CredentialRow, Subsection } from "./subsection.tsx";

const queryKey = ["sessions"];

function SessionRow({ session, verb }: { session: Session; verb: string }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const end = useChange({
    mutationFn: () => api("DELETE /users/me/sessions/{id}", { params: { id: session.id } }),
    onSuccess: () => notify({ tone: "success", title: `${session.label} is signed out.` }),
    onError: (error) => notify({ tone: "error", title: errorMessage(error, "Failed to end that session") }),
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
  return (
    <CredentialRow
      name={session.label}
      detail={session.isCurrent ? "This browser" : `Last used ${formatTime(session.lastUsedAt)}`}
    >
      {!session.isCurrent && (
        <Button size="small" busy={end.isPending} aria-label={`${verb} ${session.label}`} onClick={() => end.mutate()}>
          {verb}
        </Button>
      )}
    </CredentialRow>
  );
}

function SessionLists({ sessions }: { sessions: Session[] }): ReactNode {
  const rows = (kind: Session["kind"], verb: string): ReactNode[] =>
    sessions
      .filter((session) => session.kind === kind)
      .map((session) => <SessionRow key={session.id} session={session} verb={verb} />);
  const sites = rows("embed", "Revoke");
  return (
    <>
      <Subsection title="Browsers">
        <ul className="pl-list pl-stack" aria-label="Browsers">
          {rows("web", "Sign out")}
        </ul>
        <div>
          <Link to="/other-device" className={buttonClass({ size: "small" })}>
            Open on another device
          </Link>
        </div>
      </Subsection>
      <Subsection title="Sites you play on">
        {sites.length > 0 ? (
          <ul className="pl-list pl-stack" aria-label="Sites">
            {sites}
          </ul>
        ) : (
          <p className="pl-muted">
            None yet. When you join a bet inside a blog or a group's site, that site is listed here.
          </p>
        )}
      </Subsection>
    </>
  );
}

function Sessions(): ReactNode {
  const api = useApi();
  const query = useQuery({ queryKey, queryFn: () => api("GET /users/me/sessions") });
  return (
    <Loaded query={query} what="your sessions">
      {({ sessions }) => <SessionLists sessions={sessions} />}
    </Loaded>
  );
}

function describeLogin({ isGuest, hasPassword, signsInByMail, email }: User): string {
  if (isGuest) return "You have no email or password yet.";
  if (hasPassword) return `You log in as ${email}`;
  if (signsInByMail) return `You log in by a link that we mail to ${email}`;
  return "You log in through another service, so change your password there.";
}

function SignInMethod({ user }: { user: User }): ReactNode {
  const small = buttonClass({ size: "small" });
  return (
    <>
      <p className="pl-muted">{describeLogin(user)}</p>
      <ConfirmationNotice />
      {!user.isGuest && (
        <div className="pl-row">
          <Link to={emailPath("/account#signing-in")} className={small}>
            {user.email ? "Change email" : "Add an email"}
          </Link>
          {(user.hasPassword || user.signsInByMail) && (
            <Link to="/change-password" className={small}>
              {user.hasPassword ? "Change password" : "Add a password"}
            </Link>
          )}
        </div>
      )}
    </>
  );
}

export function SignInSettings({ user }: { user: User }): ReactNode {
  return (
    <>
      <SignInMethod user={user} />
      <Sessions />
      {!losesAccountOnLogout(user) && (
        <Subsection title="Lost a phone?">
          <SignOutEverywhere />
        </Subsection>
      )}
    </>
  );
}
