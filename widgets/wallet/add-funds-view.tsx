import { type ReactNode, useState } from "react";
import { type Cents, depositFee, formatCents } from "../../api/contract/money.ts";
import { playCards } from "../../api/contract/vocabulary.ts";
import { Facts } from "../ui/facts.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { AmountForm, dollarChips, type Submission } from "./amount-form.tsx";
import { readDeposit, toInputText } from "./amount-rules.ts";
import { MethodPicker } from "./method-picker.tsx";

export interface DepositOrder {
  cents: Cents;
  method: (typeof playCards)[number];
}

interface AddFundsViewProps extends Submission {
  initialCents?: Cents;
  /** What remains of the week's top-ups. It is infinite where the host sets no limit. */
  leftCents: Cents;
  onSubmit: (order: DepositOrder) => void;
}

const QUICK_AMOUNTS = dollarChips(10, 25, 50, 100, 200);

/** The amounts that the limit rules out give way to the most that it allows. */
function quickAmountsUpTo(leftCents: Cents): typeof QUICK_AMOUNTS {
  const below = QUICK_AMOUNTS.filter(({ value }) => value < leftCents);
  return below.length === QUICK_AMOUNTS.length
    ? below
    : [...below, { label: `$${toInputText(leftCents)}`, value: leftCents }];
}

export function AddFundsView({ leftCents, onSubmit, ...form }: AddFundsViewProps): ReactNode {
  const [method, setMethod] = useState<DepositOrder["method"]>(playCards[0]);
  return (
    <AmountForm
      {...form}
      read={(typed) => readDeposit(typed, leftCents)}
      quickAmounts={quickAmountsUpTo(leftCents)}
      submitLabel={(cents) => (cents > 0 ? `Add ${formatCents(cents)} to Wallet` : "Add to Wallet")}
      onSubmit={(cents) => onSubmit({ cents, method })}
    >
      {(cents) => (
        <>
          <div className="pl-wallet__receipt">
            <Facts
              facts={{
                Deposit: formatCents(cents),
                "Fee (5%)": formatCents(-depositFee(cents)),
                "You receive": formatCents(cents - depositFee(cents)),
              }}
            />
          </div>
          <MethodPicker
            label="Payment method"
            changeLabel="Use a different payment method"
            icon="card"
            methods={playCards}
            value={method}
            onChange={setMethod}
          />
          <PlayMoneyNote>No card is charged, and it has no cash value.</PlayMoneyNote>
        </>
      )}
    </AmountForm>
  );
}
