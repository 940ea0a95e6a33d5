import { percentile, report } from "./report.ts";

const ROUNDS = 5;
export const ROUND_SECONDS = 4;

export interface Workload {
  name: string;
  /** Runs for one round, and gives its rate a second. */
  run(): Promise<number>;
}

/** After a round to warm up, all take turns, so that a slow spell of the machine falls on each. */
export async function reportRatios(baseline: Workload, workloads: (Workload & { atLeast: number })[]): Promise<void> {
  const rounds: number[][] = [];
  while (rounds.length <= ROUNDS) {
    const rates: number[] = [];
    for (const { run } of [baseline, ...workloads]) rates.push(await run());
    rounds.push(rates);
  }
  const ratesOf = (place: number): number[] => rounds.slice(1).map((rates) => rates[place] ?? 0);
  const typical = (place: number): number => Math.round(percentile(ratesOf(place), 0.5));

  for (const [index, { name, atLeast }] of workloads.entries()) {
    const ratios = ratesOf(index + 1).map((rate, round) => rate / (ratesOf(0)[round] ?? 0));
    const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    report({
      measure: `${name}, against ${baseline.name}`,
      value: percentile(ratios, 0.5),
      target: { atLeast },
      from: `${typical(index + 1)} and ${typical(0)} a second; the ${ROUNDS} rounds gave ${spread}`,
    });
  }
}
