import { type ReactNode, useState } from "react";
import type { Transaction } from "../../api/contract/schemas/wallet.ts";
import { useViewer } from "../data/session.ts";
import { ownPages } from "../host/own-pages.ts";
import { useOutside } from "../host/provider.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Heading } from "../ui/heading.tsx";
import { openOwnWindow, ownUrl } from "../ui/own-window.tsx";
import { Panel } from "../ui/panel.tsx";
import { SignedOutElsewhere, useSignInElsewhere } from "../ui/sign-in-elsewhere.tsx";
import { useFollowFocus } from "../ui/use-follow-focus.ts";
import { Overview } from "./overview.tsx";
import { AddFunds, Withdraw } from "./transfers.tsx";
import "./wallet.css";

export type WalletView = "overview" | "add-funds" | "withdraw";

export interface WalletProps {
  /** The view to show. If it is left out, the wallet switches between its views by itself. */
  view?: WalletView;
  onViewChange?: (view: WalletView) => void;
  /** Dollars that should reach the wallet. Add Funds starts with the deposit that leaves this much after the fee. */
  initialAmount?: number;
  /** The label of the button that leaves Add Funds, for a host that goes somewhere other than the overview. */
  backLabel?: string;
  headingLevel?: 1 | 2 | 3;
  /** With `view` set, these two replace the return to the overview: the host decides what comes next. */
  onDeposited?: (transaction: Transaction) => void;
  onWithdrawn?: (transaction: Transaction) => void;
  onOpenBet?: (betId: string) => void;
  onNeedsSignIn?: () => void;
}

const titles: Record<WalletView, string> = { overview: "Wallet", "add-funds": "Add Funds", withdraw: "Withdraw Funds" };

export default function Wallet(props: WalletProps): ReactNode {
  const { headingLevel = 2, backLabel = "Back to Wallet", onNeedsSignIn } = props;
  const [ownView, setOwnView] = useState<WalletView>("overview");
  const view = props.view ?? ownView;
  const viewer = useViewer().data;
  const outside = useOutside();
  const signInAt = useSignInElsewhere();
  const title = useFollowFocus<HTMLHeadingElement>();

  function show(next: WalletView): void {
    setOwnView(next);
    if (!props.view) title.follow();
    props.onViewChange?.(next);
  }

  const finishWith =
    (report: WalletProps["onDeposited"]) =>
    (transaction: Transaction): void => {
      if (!props.view || !report) show("overview");
      report?.(transaction);
    };

  if (viewer === null && signInAt) {
    return (
      <SignedOutElsewhere attempt={signInAt(ownPages.wallet)} icon="wallet" title="Your wallet">
        Sign in to see your play money.
      </SignedOutElsewhere>
    );
  }

  if (viewer === null) {
    return (
      <Panel cloth className="pl-widget">
        <EmptyState
          icon="lock"
          title="Authentication required"
          action={
            onNeedsSignIn && (
              <Button variant="primary" onClick={onNeedsSignIn}>
                Log In
              </Button>
            )
          }
        >
          {view === "add-funds" ? "You must be logged in to add funds." : "You must be logged in to view this page"}
        </EmptyState>
      </Panel>
    );
  }

  return (
    <div className="pl-widget pl-stack pl-wallet" data-view={view}>
      <div>
        {view !== "overview" && (
          <Button variant="link" icon="arrow-left" onClick={() => show("overview")}>
            {backLabel}
          </Button>
        )}
        <Heading level={headingLevel} className="pl-wallet__title" ref={title.ref} tabIndex={-1}>
          {titles[view]}
        </Heading>
      </div>
      {view === "overview" ? (
        <Overview
          headingLevel={(headingLevel + 1) as 2 | 3 | 4}
          topUpLimit={viewer?.topUpLimit}
          onAddFunds={() => show("add-funds")}
          onWithdraw={() => show("withdraw")}
          withdrawHref={outside && ownUrl(outside, ownPages.withdraw)}
          onOpenBet={props.onOpenBet ?? (outside && ((id) => openOwnWindow(outside, ownPages.betById(id))))}
        />
      ) : (
        <Panel cloth>
          {view === "add-funds" ? (
            <AddFunds needed={props.initialAmount} onDone={finishWith(props.onDeposited)} />
          ) : (
            <Withdraw onDone={finishWith(props.onWithdrawn)} />
          )}
        </Panel>
      )}
    </div>
  );
}
