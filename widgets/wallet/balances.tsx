import type { ReactNode } from "react";
import type { TopUpLimit, Wallet } from "../../api/contract/schemas/wallet.ts";
import { Button } from "../ui/button.tsx";
import { Money } from "../ui/money.tsx";
import { OwnWindowLink } from "../ui/own-window.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { TopUpsLeft } from "./top-up-limit.tsx";

export interface BalancesProps {
  wallet: Wallet;
  topUpLimit?: TopUpLimit | null;
  onAddFunds: () => void;
  onWithdraw: () => void;
  /** On another site, withdrawing is a link to Potluck's own page. */
  withdrawHref?: string;
}

export function Balances({ wallet, topUpLimit, onAddFunds, onWithdraw, withdrawHref }: BalancesProps): ReactNode {
  const parts = [
    { label: "Available balance", dollars: wallet.availableBalance, note: "Ready to bet or withdraw" },
    { label: "Active bets", dollars: wallet.activeBets, note: "Your stakes, safe in the pot" },
    { label: "Held winnings", dollars: wallet.heldWinnings, note: "Yours once the result is final" },
  ];
  return (
    <Panel cloth>
      <div className="pl-wallet__top">
        <dl className="pl-wallet__total">
          <dt>Total balance</dt>
          <dd>
            <Money dollars={wallet.balance} />
          </dd>
        </dl>
        <div className="pl-row pl-row--fill">
          {topUpLimit?.left !== 0 && (
            <Button variant="primary" icon="plus" onClick={onAddFunds}>
              Add Funds
            </Button>
          )}
          {withdrawHref ? (
            <OwnWindowLink href={withdrawHref}>Withdraw</OwnWindowLink>
          ) : (
            <Button onClick={onWithdraw}>Withdraw</Button>
          )}
        </div>
      </div>
      <dl className="pl-wallet__parts">
        {parts.map(({ label, dollars, note }) => (
          <div key={label}>
            <dt>
              {label} <small>{note}</small>
            </dt>
            <dd>
              <Money dollars={dollars} />
            </dd>
          </div>
        ))}
      </dl>
      <PlayMoneyNote>Just for fun, with no cash value. {topUpLimit && <TopUpsLeft limit={topUpLimit} />}</PlayMoneyNote>
    </Panel>
  );
}
