import type { ReactNode } from "react";
import { previewJoin } from "../../api/contract/describe-payouts.ts";
import { formatCents, formatDollars } from "../../api/contract/money.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";

export interface Joining {
  optionIndex: number;
  /** Present for a signed-out reader, who gives a name to join as a guest. */
  guest?: { name: string; error?: string; onChange: (name: string) => void; onLogIn?: () => void };
  /** Shown to a signed-out reader on another site, in place of the button that joins. */
  signIn?: ReactNode;
  /** Present when the viewer cannot cover the stake. */
  funds?: { shortfall: number; onAdd?: () => void };
  /** Present when the viewer was invited by someone who is not their friend. */
  inviter?: { name: string; befriend: boolean; onChange: (befriend: boolean) => void };
  busy?: boolean;
  error?: string;
  onConfirm?: () => void;
  onCancel: () => void;
}

export function JoinConfirmation({ bet, joining }: { bet: Bet; joining: Joining }): ReactNode {
  const { guest, signIn, funds, inviter, busy, error } = joining;
  const option = bet.options[joining.optionIndex];
  if (!option) return null;
  const { payoutCents, isUnopposed } = previewJoin(bet, option.id);

  return (
    <form
      className="pl-stack pl-bet__confirm"
      aria-label="Confirm your pick"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) joining.onConfirm?.();
      }}
    >
      <div>
        <p>
          Stake <b>{formatDollars(bet.stake)}</b> on <b dir="auto">{option.text}</b>?
        </p>
        <p className="pl-muted pl-small">
          As it stands you would win <b>{formatCents(payoutCents)}</b>
          {isUnopposed ? ", your own stake. It grows when someone disagrees." : ", your stake included."}
        </p>
      </div>
      {guest && (
        <TextField
          label="Your name"
          hint="That is all it takes to join."
          autoComplete="given-name"
          enterKeyHint="go"
          data-focus-first
          required
          value={guest.name}
          error={guest.error}
          onChange={(event) => guest.onChange(event.target.value)}
        />
      )}
      {inviter && (
        <label className="pl-bet__befriend">
          <input
            type="checkbox"
            checked={inviter.befriend}
            onChange={({ target }) => inviter.onChange(target.checked)}
          />
          <span>
            Become friends with <bdi>{inviter.name}</bdi>, who invited you
          </span>
        </label>
      )}
      {funds && (
        <Notice tone="warning" icon="wallet" title={`You need ${formatDollars(funds.shortfall)} more`}>
          Add play money to your wallet, then place this bet.
        </Notice>
      )}
      {error && !funds && <Notice tone="error">{error}</Notice>}
      <div className={signIn ? "pl-stack pl-stack--tight" : "pl-row pl-row--fill"}>
        {signIn ? (
          signIn
        ) : funds?.onAdd ? (
          <Button variant="primary" icon="plus" onClick={funds.onAdd}>
            Add Funds
          </Button>
        ) : (
          <Button type="submit" variant="primary" busy={busy}>
            Place My Bet
          </Button>
        )}
        <Button variant="quiet" disabled={busy} onClick={joining.onCancel}>
          Not now
        </Button>
      </div>
      {guest?.onLogIn && (
        <Button variant="link" onClick={guest.onLogIn}>
          Log in instead
        </Button>
      )}
    </form>
  );
}
