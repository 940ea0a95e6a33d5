import { Fragment, type ReactNode } from "react";
import { Link, useLocation, useParams } from "react-router";
import { isApiError } from "../../api/contract/api-error.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { useBet } from "../../widgets/data/bets.ts";
import { useViewer } from "../../widgets/data/session.ts";
import { Button, buttonClass } from "../../widgets/ui/button.tsx";
import { Panel } from "../../widgets/ui/panel.tsx";
import { Skeleton } from "../../widgets/ui/skeleton.tsx";
import { MessagePage } from "../layout/message-page.tsx";
import { Page } from "../layout/page.tsx";
import { loginPath } from "../routing/paths.ts";

/** Returns the bet's id or share code from the page's address. */
export function useBetIdOrCode(): string {
  const { id, shareCode } = useParams();
  return id ?? shareCode ?? "";
}

/** Loads the bet in the page's address for `children`, and shows a loading or error page until it has one. */
export function WithBet({ children }: { children: (bet: Bet) => ReactNode }): ReactNode {
  const { data: bet, error, refetch } = useBet(useBetIdOrCode());
  const isSignedIn = Boolean(useViewer().data);
  const { pathname, search } = useLocation();
  if (bet) return <Fragment key={bet.id}>{children(bet)}</Fragment>;
  if (!error) {
    return (
      <Page title="Loading" heading={null} width="narrow">
        <Panel cloth>
          <Skeleton label="Loading bet details..." />
        </Panel>
      </Page>
    );
  }

  const homeLink = (
    <Link to={isSignedIn ? "/dashboard" : "/"} className={buttonClass()}>
      {isSignedIn ? "Back to Dashboard" : "Return to Home"}
    </Link>
  );
  if (isApiError(error) && error.status === 404) {
    return (
      <MessagePage title="Bet not found" text="There is no bet at this link, or it is not open to you.">
        {/* It may be for the members of a group. */}
        {!isSignedIn && (
          <Link to={loginPath(pathname + search)} className={buttonClass({ variant: "primary" })}>
            Log In to Check
          </Link>
        )}
        {homeLink}
      </MessagePage>
    );
  }
  return (
    <MessagePage title="Something Went Wrong" text="Failed to load bet details. Please try again.">
      <Button variant="primary" onClick={() => refetch()}>
        Try again
      </Button>
      {homeLink}
    </MessagePage>
  );
}
