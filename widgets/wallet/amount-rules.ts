import { limits } from "../../api/contract/limits.ts";
import { type AmountReading, type Cents, depositCovering, formatCents, readAmount } from "../../api/contract/money.ts";

function readUpTo(typed: string, maxCents: Cents, tooMuch: string): AmountReading {
  const reading = readAmount(typed);
  if (!reading.ok) return reading;
  if (reading.cents === 0) return { ok: false, error: "Invalid amount. Please enter a valid amount greater than 0." };
  return reading.cents > maxCents ? { ok: false, error: tooMuch } : reading;
}

/** `leftCents` is what remains of the week's top-ups, where the host limits them. */
export const readDeposit = (typed: string, leftCents = Number.POSITIVE_INFINITY): AmountReading =>
  leftCents < limits.maxDepositCents
    ? readUpTo(typed, leftCents, `You can add at most ${formatCents(leftCents)} now.`)
    : readUpTo(typed, limits.maxDepositCents, `One deposit can be at most ${formatCents(limits.maxDepositCents)}.`);

export const readWithdrawal = (typed: string, availableCents: Cents): AmountReading =>
  readUpTo(typed, availableCents, `Insufficient funds. You can only withdraw up to ${formatCents(availableCents)}.`);

/** Whether the text is only the start of an amount, such as `$` or `0.`, and should not show an error yet. */
export const isUnfinished = (typed: string): boolean => /^[\s$0.,]*$/.test(typed);

/** The smallest deposit that leaves `neededCents` after the fee, capped at the limit for one deposit. */
export function depositToCover(neededCents: Cents): Cents {
  return Math.min(depositCovering(Math.min(neededCents, limits.maxDepositCents)), limits.maxDepositCents);
}

/** An amount as it would be typed: `10`, `7.50`. */
export const toInputText = (cents: Cents): string => (cents / 100).toFixed(cents % 100 === 0 ? 0 : 2);
