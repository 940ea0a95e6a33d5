import { type ComponentType, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useViewer } from "../../data/session.ts";
import { ownPages } from "../../host/own-pages.ts";
import { useOutside } from "../../host/provider.tsx";
import { Notice } from "../../ui/notice.tsx";
import { OwnWindowLink, ownUrl } from "../../ui/own-window.tsx";
import type { WalletProps } from "../../wallet/wallet.tsx";

interface FundsRequest {
  shortfall: number;
  /** Undefined when the wallet's code could not be fetched. */
  Wallet?: ComponentType<WalletProps>;
}

interface WithAddFundsProps {
  children: (onNeedsFunds: (need: { shortfall: number }) => void) => ReactNode;
}

/** Shows Add Funds in a widget's place. The widget is only hidden, so its pick or draft is there on the way back. */
export function WithAddFunds({ children }: WithAddFundsProps): ReactNode {
  const [request, setRequest] = useState<FundsRequest>();
  const outside = useOutside();
  const widget = useRef<HTMLDivElement>(null);
  const wallet = useRef<HTMLDivElement>(null);
  const returnTo = useRef<HTMLElement>(null);
  const Wallet = useViewer().data ? request?.Wallet : undefined;

  async function openAddFunds({ shortfall }: { shortfall: number }): Promise<void> {
    returnTo.current = widget.current?.querySelector(".pl-bet__next, .pl-create") ?? null;
    const loaded = await import("../../wallet/wallet.tsx").catch(() => undefined);
    flushSync(() => setRequest({ shortfall, Wallet: loaded?.default }));
    wallet.current?.focus();
  }

  function closeAddFunds(): void {
    flushSync(() => setRequest(undefined));
    returnTo.current?.focus();
  }

  return (
    <>
      <div ref={widget} hidden={Boolean(Wallet)}>
        {children(openAddFunds)}
      </div>
      <div ref={wallet} className="pl-widget" tabIndex={-1}>
        {Wallet && (
          <Wallet
            view="add-funds"
            backLabel="Back to the Bet"
            initialAmount={request?.shortfall}
            onViewChange={closeAddFunds}
            onDeposited={closeAddFunds}
          />
        )}
        {outside && request && !request.Wallet && (
          <Notice
            tone="error"
            title="Failed to load the wallet"
            action={
              <OwnWindowLink href={ownUrl(outside, ownPages.addFunds(request.shortfall))}>Add Funds</OwnWindowLink>
            }
          />
        )}
      </div>
    </>
  );
}
