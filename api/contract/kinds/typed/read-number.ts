import type { BetTerms, PickReading } from "../kind.ts";
import { number } from "../number.ts";

const SAME_UNITS = [
  "kg kilo kilogram",
  "g gram",
  "lb pound",
  "oz ounce",
  "km kilometer kilometre",
  "m meter metre",
  "cm centimeter centimetre",
  "mm millimeter millimetre",
  "mi mile",
  "in inch inche",
  "ft foot feet",
  "h hr hour",
  "min minute",
  "s sec second",
  "% percent",
  "$ dollar usd",
  "€ euro eur",
  "£ pound gbp",
  "°c c ° degree",
  "°f f ° degree",
].map((names) => names.split(" "));

const ZEROS: Record<string, number> = { k: 3, thousand: 3, mil: 6, million: 6, bn: 9, billion: 9 };

const singular = (unit: string): string =>
  unit
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s.]/g, "")
    .replace(/(?<=..)s$/, "");

function isSameUnit(typed: string, unit: string): boolean {
  const both = [singular(typed), singular(unit)];
  return both[0] === both[1] || SAME_UNITS.some((names) => both.every((name) => names.includes(name)));
}

/** `1,250` is grouped, while `3,4`, `0,125` and `1.250` have decimals. The number is shown back before it counts. */
function withoutSeparators(digits: string): string | undefined {
  if (/^\d*\.?\d*$/.test(digits)) return digits;
  const grouped = /^([1-9]\d{0,2}([,.\s'’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d*))?$/.exec(digits);
  if (grouped) return `${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? ""}`;
  return /^\d*,\d*$/.test(digits) ? digits.replace(",", ".") : undefined;
}

/** Reads a number as people type it: `3,4`, `1,250`, `3.4 kg`, `-2`, `$15`, `2 million`. */
export function readNumber(terms: BetTerms, typed: string): PickReading<number> {
  const refuse = (error: string): PickReading<number> => ({ ok: false, error });
  const text = typed.normalize("NFKC").trim();
  if (text === "") return refuse("Enter a number.");
  const parts = /^([-−–+]?)\s*(\p{Sc}?)\s*([-−–]?)([.,]?\d(?:[\d,.\s'’]*\d)?)[.,]?\s*(\D.*)?$/u.exec(text);
  const [, sign = "", symbol = "", signAfterSymbol = "", digits = "", rest = ""] = parts ?? [];
  const plain = withoutSeparators(digits);
  const { unit } = terms;
  const isUnit = !!unit && isSameUnit(rest, unit);
  const [word = "", ...others] = rest.toLowerCase().split(/\s+/);
  const zeros = !isUnit && Object.hasOwn(ZEROS, word) ? ZEROS[word] : undefined;
  const typedUnit = symbol || (zeros ? others.join(" ") : rest);
  if (!plain || (/\d/.test(rest) && !isUnit)) {
    return refuse(`“${text.slice(0, 30)}” is not one number. Write it like 12 or 3.4${unit ? `, in ${unit}` : ""}.`);
  }
  if (unit && typedUnit && !isSameUnit(typedUnit, unit)) {
    return refuse(`This bet is in ${unit}, not ${typedUnit.slice(0, 30)}.`);
  }
  // Adding 0 turns a negative zero into zero.
  const pick = Number(`${/[-−–]/.test(sign + signAfterSymbol) ? "-" : ""}${plain}e${zeros ?? 0}`) + 0;
  const problem = number.pickProblem(terms, pick);
  return problem ? refuse(problem) : { ok: true, pick };
}
