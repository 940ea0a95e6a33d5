import { type ReactNode, useState } from "react";
import { type Cents, formatCents } from "../../api/contract/money.ts";
import { playAccounts } from "../../api/contract/vocabulary.ts";
import { Notice } from "../ui/notice.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { AmountForm, dollarChips, type Submission } from "./amount-form.tsx";
import { readWithdrawal } from "./amount-rules.ts";
import { MethodPicker } from "./method-picker.tsx";

export interface WithdrawalOrder {
  cents: Cents;
  account: (typeof playAccounts)[number];
}

interface WithdrawViewProps extends Submission {
  availableCents: Cents;
  onSubmit: (order: WithdrawalOrder) => void;
}

export function WithdrawView({ availableCents, onSubmit, ...form }: WithdrawViewProps): ReactNode {
  const [account, setAccount] = useState<WithdrawalOrder["account"]>(playAccounts[0]);
  return (
    <>
      <dl className="pl-wallet__total">
        <dt>Available balance</dt>
        <dd className="pl-money">{formatCents(availableCents)}</dd>
      </dl>
      <AmountForm
        {...form}
        read={(typed) => readWithdrawal(typed, availableCents)}
        quickAmounts={[...dollarChips(10, 25, 50, 100), { label: "Max", value: availableCents }]}
        submitLabel={(cents) => (cents > 0 ? `Withdraw ${formatCents(cents)}` : "Withdraw")}
        onSubmit={(cents) => onSubmit({ cents, account })}
      >
        {() => (
          <>
            <MethodPicker
              label="Destination"
              changeLabel="Change bank account"
              icon="bank"
              methods={playAccounts}
              value={account}
              onChange={setAccount}
            />
            <Notice icon="clock">Standard withdrawals take 1-3 business days, with no fee.</Notice>
            <PlayMoneyNote>It leaves your wallet, and no bank is paid.</PlayMoneyNote>
          </>
        )}
      </AmountForm>
    </>
  );
}
