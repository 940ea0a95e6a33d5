import { count } from "../journal.ts";

/** Some facts about one thing, in the form in which they are compared. */
export const fact = (...parts: unknown[]): string =>
  parts.flatMap((part) => (part == null ? [] : typeof part === "object" ? JSON.stringify(part) : part)).join(" ");

/** The facts that are not in both lists equally often. */
export function differences(expected: readonly string[], found: readonly string[]): string[] {
  const surplus = new Map<string, number>();
  for (const each of found) count(surplus, each);
  for (const each of expected) count(surplus, each, -1);
  return [...surplus]
    .filter(([, times]) => times !== 0)
    .map(([each, times]) => `${Math.abs(times)} too ${times > 0 ? "many" : "few"}: ${each}`);
}
