import { parseArgs } from "node:util";
import { percentile, report } from "./report.ts";
import { type Site, withSite } from "./site.ts";

const ROUNDS = { count: 5, seconds: 4 };
const WARM_UP_SECONDS = 4;
/** The share of another build's rate that this one must reach. */
const SHARE_OF_OTHER_BUILD = 0.9;
/** A shared machine's speed drifts by more than a tenth within seconds, so two builds take many short turns. */
const BUILD_ROUNDS = { count: 40, seconds: 0.5 };

interface Workload {
  name: string;
  /** Runs for one round, and gives its rate a second. */
  run(seconds: number): Promise<number>;
}

export interface TargetedWorkload extends Workload {
  /** The share of the baseline's rate that it must reach. */
  atLeast: number;
}

/** After a round to warm up, the baseline and the workloads alternate, so that a slow spell of the machine falls on each. */
export async function reportRatios(
  baseline: Workload,
  workloads: TargetedWorkload[],
  { count, seconds } = ROUNDS,
): Promise<void> {
  const rounds: number[][] = [];
  while (rounds.length <= count) {
    const rates: number[] = [];
    for (const { run } of [baseline, ...workloads])
      rates.push(await run(rounds.length === 0 ? WARM_UP_SECONDS : seconds));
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
      from: `${typical(index + 1)} and ${typical(0)} a second; the ${count} rounds gave ${spread}`,
    });
  }
}

/** The folder given with `--against`, if any. */
export const otherCheckout = (): string | undefined =>
  parseArgs({ options: { against: { type: "string" } } }).values.against;

/**
 * Measures each workload with the other checkout's build as its baseline. The two schemas may differ, so each build
 * has a PostgreSQL of its own, which `prepare` must fill through the API.
 */
export function compareBuilds(checkout: string, prepare: (site: Site) => Promise<Workload[]>): Promise<void> {
  return withSite((thisSite) =>
    withSite(async (otherSite) => {
      const [ours, theirs] = [await prepare(thisSite), await prepare(otherSite)];
      for (const [place, workload] of ours.entries()) {
        const baseline = { ...(theirs[place] as Workload), name: "the other build" };
        await reportRatios(baseline, [{ ...workload, atLeast: SHARE_OF_OTHER_BUILD }], BUILD_ROUNDS);
      }
    }, checkout),
  );
}
