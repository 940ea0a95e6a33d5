import type { HeadToHead } from "../../api/contract/schemas/standings.ts";

export const recordText = ({ wins, losses }: { wins: number; losses: number }): string =>
  `${wins.toLocaleString("en-US")} won, ${losses.toLocaleString("en-US")} lost`;

/** Says who leads between two people. It is undefined until one has beaten the other. */
export function leadText({ wins, losses }: HeadToHead): string | undefined {
  if (wins + losses === 0) return undefined;
  if (wins === losses) return `Level at ${wins}–${losses}`;
  return `You ${wins > losses ? "lead" : "trail"} ${wins}–${losses}`;
}
