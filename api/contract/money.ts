/** A whole number of cents. Dollars exist only on the wire and on the screen. */
export type Cents = number;

export type AmountReading = { ok: true; cents: Cents } | { ok: false; error: string };

const DEPOSIT_FEE_PERCENT = 5;
const MAX_WHOLE_DIGITS = 12;
const TOO_MANY_DECIMALS = "Amounts have at most two decimals.";

const refuse = (error: string): AmountReading => ({ ok: false, error });

function fromDigits(whole: string, fraction: string): AmountReading {
  if (fraction.length > 2) return refuse(TOO_MANY_DECIMALS);
  if (whole.length > MAX_WHOLE_DIGITS) return refuse("That amount is too large.");
  return { ok: true, cents: Number(whole + fraction.padEnd(2, "0")) };
}

/** Reads a JSON number by its decimal digits, because 19.99 * 100 is not 1999. */
export function centsFromDollars(dollars: number): AmountReading {
  const digits = /^(\d+)(?:\.(\d+))?$/.exec(String(Math.abs(dollars)));
  // Numbers print with an exponent only when they are tiny or huge.
  if (!digits) return refuse(Math.abs(dollars) < 1 ? TOO_MANY_DECIMALS : "That amount is too large.");
  const reading = fromDigits(digits[1] ?? "", digits[2] ?? "");
  return reading.ok && dollars < 0 ? { ok: true, cents: -reading.cents } : reading;
}

/**
 * Reads an amount as people type or paste it: `$1,000`, `7,50`, `1 000,50 $`, `.5`.
 * `1.000` is a thousand in much of the world and one dollar in the rest, so it is refused.
 */
export function readAmount(typed: string): AmountReading {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^(?:US\s?\$|USD|\$)\s*|\s*(?:\$|USD|dollars?|bucks?)$/gi, "");
  if (text === "") return refuse("Enter an amount.");
  if (/^[-−–(]/.test(text)) return refuse("An amount cannot be negative.");
  if (/[€£¥₹]/.test(text)) return refuse("Amounts are in play dollars: leave out the other currency sign.");
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return refuse(`“${text}” can be read two ways. Write ${text.replace(".", "")}, or use at most two decimals.`);
  }

  const grouped = /^([1-9]\d{0,2}([,.\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/.exec(text);
  if (grouped) return fromDigits((grouped[1] ?? "").replace(/\D/g, ""), grouped[3] ?? "");

  const plain = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/.exec(text);
  if (plain) return fromDigits(plain[1] ?? "", plain[2] ?? "");

  return refuse(`“${typed.trim().slice(0, 30)}” is not an amount. Write it like 10 or 7.50.`);
}

export const dollarsFromCents = (cents: Cents): number => cents / 100;

/** For amounts that the API sent, which are known to be whole cents. */
export function toCents(dollars: number): Cents {
  const reading = centsFromDollars(dollars);
  if (!reading.ok) throw new RangeError(`${dollars} is not a whole number of cents`);
  return reading.cents;
}

const dollarFormat = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

export const formatDollars = (dollars: number): string => dollarFormat.format(dollars || 0).replace("-", "−");

export const formatCents = (cents: Cents): string => formatDollars(dollarsFromCents(cents));

/** Rounded half up to a cent. */
export const depositFee = (amountCents: Cents): Cents => Math.floor((amountCents * DEPOSIT_FEE_PERCENT + 50) / 100);

/** The smallest deposit that leaves `neededCents` after the fee. */
export function depositCovering(neededCents: Cents): Cents {
  let cents = neededCents;
  while (cents - depositFee(cents) < neededCents) cents = neededCents + depositFee(cents);
  return cents;
}

/** Whether the host's limit lets this user add the dollars that they lack. */
export const canTopUp = ({ topUpLimit }: { topUpLimit: { covers: number } | null }, shortfall: number): boolean =>
  !topUpLimit || shortfall <= topUpLimit.covers;
