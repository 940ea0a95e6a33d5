import type { ReactNode } from "react";
import { previewJoin } from "../../api/contract/describe-payouts.ts";
import { ownStake, wordStake } from "../../api/contract/describe-status.ts";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { wordPick } from "../../api/contract/kinds/kinds.ts";
import { type Cents, formatCents, formatDollars } from "../../api/contract/money.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Button } from "../ui/button.tsx";
import { AmountField, TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";

export interface Joining {
  pick: BetPick;
  /** Absent while the viewer's own stake is not a valid amount. */
  stakeCents?: Cents;
  /** Present where players choose their own stakes. */
  stakeField?: { typed: string; error?: string; onChange: (typed: string) => void };
  /** Present for a signed-out reader, who gives a name to join as a guest. */
  guest?: { name: string; error?: string; onChange: (name: string) => void; onLogIn?: () => void };
  /** Shown in place of the button that joins, to a signed-out reader who cannot join as a guest. */
  signIn?: ReactNode;
  /** Present when the viewer cannot cover the stake. */
  funds?: { shortfall: number; onAdd?: () => void; isOverLimit?: boolean };
  /** Present when the viewer was invited by someone who is not their friend. */
  inviter?: { name: string; befriend: boolean; onChange: (befriend: boolean) => void };
  busy?: boolean;
  error?: string;
  onConfirm?: () => void;
  onCancel: () => void;
}

function Prospects({ bet, pick, stakeCents }: { bet: Bet; pick: BetPick; stakeCents?: Cents }): ReactNode {
  if (stakeCents === undefined) return `Enter ${wordStake(bet)} to see what you would win.`;
  const { payoutCents, isUnopposed, isAtMost } = previewJoin(bet, pick, stakeCents);
  const payout = <b>{formatCents(payoutCents)}</b>;
  if (bet.challenge) return <>The winner takes {payout}. Accepting closes the bet, and cannot be undone.</>;
  if (bet.pool) {
    const { locked, questions } = bet.pool;
    const missed = locked > 0 && ` You are joining late: ${locked} of its ${questions} questions can earn you nothing.`;
    return (
      <>
        The most points wins the pot, which is {formatDollars(bet.totalPot + bet.stake)} with you in.{missed}
      </>
    );
  }
  if (isAtMost) {
    return (
      <>
        With you in, the pot is {payout}. Your pick stays hidden until betting closes, and you can change it until then.
      </>
    );
  }
  return (
    <>
      As it stands you would win {payout}
      {isUnopposed ? ", your own stake. It grows when someone disagrees." : ", your stake included."}
    </>
  );
}

/** What a group adds to the terms of joining. */
function GroupTerms({ bet: { group, holdHours, viewer } }: { bet: Bet }): ReactNode {
  const makesMember = group?.isPublic && !viewer?.groupRole;
  if (!makesMember && !holdHours) return null;
  return (
    <p className="pl-small">
      {makesMember && (
        <>
          Joining makes you a member of <b dir="auto">{group.name}</b>, and your name will show in its public table.{" "}
        </>
      )}
      {holdHours && `Winnings are held for up to ${holdHours} hours, in case of a dispute.`}
    </p>
  );
}

interface JoinConfirmationProps {
  bet: Bet;
  joining: Joining;
  /** The viewer is in already, and is changing their hidden pick. */
  isChange: boolean;
}

export function JoinConfirmation({ bet, joining, isChange }: JoinConfirmationProps): ReactNode {
  const { pick, stakeCents, stakeField, guest, signIn, funds, inviter, busy, error } = joining;
  const picked = <b dir="auto">{wordPick(bet, pick)}</b>;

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
      {isChange ? (
        <div>
          <p>Change your pick to {picked}?</p>
          <p className="pl-muted pl-small">
            Your {ownStake(bet)} stays in the pot. Others see only that you changed it.
          </p>
        </div>
      ) : (
        <div aria-live={stakeField && "polite"}>
          <p>
            Stake {stakeCents !== undefined && <b>{formatCents(stakeCents)}</b>} on {bet.pool ? "this pool" : picked}?
          </p>
          <p className="pl-muted pl-small">
            <Prospects bet={bet} pick={pick} stakeCents={stakeCents} />
          </p>
        </div>
      )}
      {!isChange && <GroupTerms bet={bet} />}
      {stakeField && (
        <AmountField
          label="Your stake"
          hint={`From ${wordStake(bet)}.`}
          enterKeyHint="go"
          data-focus-first
          required
          value={stakeField.typed}
          error={stakeField.error}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => stakeField.onChange(target.value)}
        />
      )}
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
          {funds.isOverLimit
            ? "This site does not let you add that much now."
            : "Add play money to your wallet, then place this bet."}
        </Notice>
      )}
      {error && !funds && <Notice tone="error">{error}</Notice>}
      <div className={signIn ? "pl-stack pl-stack--tight" : "pl-row pl-row--fill"}>
        {signIn ? (
          signIn
        ) : funds?.onAdd && !funds.isOverLimit ? (
          <Button variant="primary" icon="plus" onClick={funds.onAdd}>
            Add Funds
          </Button>
        ) : (
          <Button type="submit" variant="primary" busy={busy} disabled={funds?.isOverLimit}>
            {isChange ? "Change My Pick" : bet.challenge ? "Accept Challenge" : "Place My Bet"}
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
