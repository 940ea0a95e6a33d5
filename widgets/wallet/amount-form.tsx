import { type ReactNode, useState } from "react";
import type { AmountReading, Cents } from "../../api/contract/money.ts";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/chips.tsx";
import { AmountField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { isUnfinished, toInputText } from "./amount-rules.ts";

export interface Submission {
  busy?: boolean;
  failure?: { title: string; detail: string };
}

interface AmountFormProps extends Submission {
  initialCents?: Cents;
  read: (typed: string) => AmountReading;
  quickAmounts: readonly { label: string; value: Cents }[];
  /** Both are given the amount so far, or 0 while it cannot be read. */
  submitLabel: (cents: Cents) => string;
  children: (cents: Cents) => ReactNode;
  onSubmit: (cents: Cents) => void;
}

export const dollarChips = (...amounts: number[]): AmountFormProps["quickAmounts"] =>
  amounts.map((dollars) => ({ label: `$${dollars}`, value: dollars * 100 }));

/** The form for both deposits and withdrawals. It keeps every typed character, and explains an invalid amount. */
export function AmountForm(props: AmountFormProps): ReactNode {
  const { initialCents, read, quickAmounts, submitLabel, busy, failure, onSubmit, children } = props;
  const [typed, setTyped] = useState(initialCents ? toInputText(initialCents) : "");
  const [submitted, setSubmitted] = useState<string>();
  const reading = read(typed);
  const cents = reading.ok ? reading.cents : 0;
  const showsError = !busy && (submitted === typed || !isUnfinished(typed));

  return (
    <form
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setSubmitted(typed);
        if (reading.ok && !busy) onSubmit(reading.cents);
      }}
    >
      <div className="pl-stack pl-stack--tight pl-wallet__amount">
        <AmountField
          label="Amount"
          placeholder="0.00"
          required
          readOnly={busy}
          value={typed}
          error={!reading.ok && showsError ? reading.error : undefined}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Chips
          label="Quick amounts"
          chips={quickAmounts}
          value={reading.ok ? cents : undefined}
          onPick={(picked) => busy || setTyped(toInputText(picked))}
        />
      </div>
      {children(cents)}
      {failure && (
        <Notice tone="error" title={failure.title}>
          {failure.detail}
        </Notice>
      )}
      <Button type="submit" variant="primary" size="large" block busy={busy} disabled={typed.trim() === ""}>
        {busy ? "Processing..." : submitLabel(cents)}
      </Button>
    </form>
  );
}
