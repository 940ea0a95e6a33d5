import { type ReactNode, useEffect } from "react";
import { Link, Navigate, useSearchParams } from "react-router";
import { isLinkForOpponent } from "../../../widgets/bet-parts/entry-link.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { losesAccountOnLogout, useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi } from "../../../widgets/host/provider.tsx";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Icon } from "../../../widgets/ui/icon.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { PlayMoneyNote } from "../../../widgets/ui/play-money-note.tsx";
import { Spinner } from "../../../widgets/ui/spinner.tsx";
import { AuthPage } from "../../layout/auth-page.tsx";
import { loginPath, signupPath } from "../../routing/paths.ts";
import { useCurrentPath, useReturnPath } from "../../routing/use-return-path.ts";
import { AccountForm, accountFields } from "../../session/account-form.tsx";
import { InvitationNotice } from "../../session/invitation-notice.tsx";
import { LogoutButton } from "../../session/logout-button.tsx";
import { useAdmission } from "../../session/use-admission.ts";
import styles from "./connect.module.css";
import { askFrame, useHostSite } from "./frame-messaging.ts";

/** Only `https://` is dropped, because the same name over plain HTTP is a different site. */
const nameOf = (site: string): string => site.replace(/^https:\/\//, "");

/**
 * Whether this window has been signed out, so that any login was made for it. The address remembers that, since it
 * comes back from the login page and from an identity provider.
 */
function useIsLoginForPopup(): boolean {
  const [query, setQuery] = useSearchParams();
  const isSignedOut = useViewer().data === null;
  const isMarked = query.get("login") === "new";
  useEffect(() => {
    if (isSignedOut && !isMarked) setQuery([...query, ["login", "new"]], { replace: true });
  }, [isSignedOut, isMarked, query, setQuery]);
  return isMarked;
}

function Consent({ site }: { site: string }): ReactNode {
  const api = useApi();
  const here = useCurrentPath();
  const hereAfterLogin = `/connect?${new URLSearchParams({ ...Object.fromEntries(useSearchParams()[0]), login: "new" })}`;
  const isForOpponent = isLinkForOpponent(useReturnPath());
  const viewer = useViewer();
  const { status, invitation } = useAdmission(here);
  const isUninvited = status === "uninvited";
  const endsLogin = useIsLoginForPopup();
  const allow = useChange({
    async mutationFn() {
      // The frame may have moved on while this window was open, and the token is for the site that was shown.
      if ((await askFrame({ potluck: "which-site" }, "site"))?.site !== site) return;
      const { token } = await api("POST /users/me/site-sessions", { body: { site, endsLogin } });
      if (await askFrame({ potluck: "signed-in", token }, "received")) window.close();
    },
  });
  const user = viewer.data;

  async function decline(): Promise<void> {
    if (user && endsLogin && !losesAccountOnLogout(user)) await api("POST /auth/logout").catch(() => undefined);
    window.close();
  }

  if (!user && status === "loading") return <Spinner label="Loading..." />;
  return (
    <AuthPage
      title={`Play on ${nameOf(site)}?`}
      lead="Allow it only if you trust that site."
      isDone={allow.isSuccess}
      footer={
        user ? (
          <>
            You can undo this at any time on{" "}
            <Link to="/account" target="_blank">
              your account page
            </Link>
            .
          </>
        ) : isForOpponent ? (
          "Only the person who was challenged can accept, so a new account will not do."
        ) : (
          !isUninvited && (
            <>
              Have an account? <Link to={loginPath(here)}>Log in</Link>, or{" "}
              <Link to={signupPath(here)}>sign up with an email</Link>
            </>
          )
        )
      }
    >
      <ul className={`pl-list pl-stack ${styles.terms}`}>
        <li>
          <Icon name="check" />
          Potluck's widgets there can show your wallet and friends, and join or create bets when you press.
        </li>
        <li>
          <Icon name="lock" />
          The site is never told your name, picks or balance, and cannot withdraw or change your account.
        </li>
      </ul>
      {user ? (
        <>
          <Button variant="primary" size="large" busy={allow.isPending} onClick={() => allow.mutate()}>
            Allow as {user.display_name}
          </Button>
          {user.isGuest && (
            <Link to={loginPath(hereAfterLogin)} className={buttonClass()}>
              I have an account
            </Link>
          )}
          <LogoutButton user={user} variant="link" label="Not you?" to={here} />
        </>
      ) : isForOpponent || isUninvited ? (
        <>
          {!isForOpponent && <InvitationNotice />}
          <Link to={loginPath(here)} className={buttonClass({ variant: "primary", size: "large" })}>
            Log in
          </Link>
        </>
      ) : (
        <AccountForm
          fields={[accountFields.name]}
          submitLabel="Allow and play"
          send={async ({ name }) => (await api("POST /auth/guest", { body: { name, invitation } })).user}
          onDone={allow.mutate}
        />
      )}
      {allow.error && <Notice tone="error">{errorMessage(allow.error, "That did not work. Please try again.")}</Notice>}
      <Button variant="quiet" onClick={decline}>
        Not now
      </Button>
      <PlayMoneyNote>No cash value.</PlayMoneyNote>
    </AuthPage>
  );
}

/**
 * The sign-in popup that an embed opens. If it cannot reach its frame, it goes to the page that offers the same action.
 */
export default function ConnectPage(): ReactNode {
  const site = useHostSite();
  const next = useReturnPath();
  const { isPending } = useViewer();
  if (site === null) return <Navigate to={next ?? "/dashboard"} replace />;
  return (
    <div className={styles.popup}>
      {site === undefined || isPending ? <Spinner label="Loading..." /> : <Consent site={site} />}
    </div>
  );
}
