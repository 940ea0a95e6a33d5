/** Times are in milliseconds. */
export interface Change {
  at: number;
  value: number;
}

export interface Span {
  from: number;
  to: number;
}

interface TrendLine {
  /** An SVG path in a box of 100 by 100, with the highest value at the top. */
  path: string;
  zeroY: number;
  low: number;
  high: number;
  /** The value as the span began, then each one since. */
  values: number[];
}

/** The width reserved for the current value, which would otherwise be invisible just after a change. */
const PRESENT_WIDTH = 3;

const rounded = (coordinate: number): number => Number(coordinate.toFixed(2));

/** A value holds until the next change. The scale includes zero, so a small change never looks like a large one. */
export function trendLine(changes: readonly Change[], { from, to }: Span): TrendLine {
  const opening = changes.filter(({ at }) => at <= from).at(-1)?.value ?? 0;
  const since = changes.filter(({ at }) => at > from);
  const values = [opening, ...since.map(({ value }) => value)];
  const low = Math.min(0, ...values);
  const high = Math.max(0, ...values);
  const x = (at: number): number => rounded(((at - from) / (to - from)) * (100 - PRESENT_WIDTH));
  const y = (value: number): number => (high === low ? 100 : rounded(((high - value) / (high - low)) * 100));
  const steps = since.map(({ at, value }) => `H${x(at)}V${y(value)}`);
  return { path: `M0 ${y(opening)}${steps.join("")}H100`, zeroY: y(0), low, high, values };
}
