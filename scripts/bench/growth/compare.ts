import { runLoad } from "../support/load.ts";
import { percentile, report } from "../support/report.ts";
import { tokenOf } from "./fill.ts";
import type { Screen } from "./screens.ts";

export const GROWTH = 10;
const SLICE_VISITS = 100;
const WARM_UP_SLICES = 2;
const SLICE_TIMEOUT_SECONDS = 300;
/** A prime, so that consecutive visitors are strangers and everyone comes once before anyone comes twice. */
const STRIDE = 7919;

/**
 * Gives a way to compare screens on two sites, the second with `GROWTH` times the `people`.
 * Both get as many different visitors, spread over the whole site, so their sessions need renewing equally often.
 */
export function createComparer(origins: [string, string], people: number, visits: number) {
  let visited = 0;

  async function slice(size: 0 | 1, screen: Screen): Promise<number[]> {
    let next = visited;
    const { timesMs } = await runLoad(origins[size], SLICE_TIMEOUT_SECONDS, async (sendRequest) => {
      const visit = next++;
      if (visit >= visited + SLICE_VISITS) return false;
      const person = (visit * STRIDE) % people;
      const token = tokenOf(person + size * people * (visit % GROWTH));
      for (const path of screen(visit)) await sendRequest({ path: `/api${path}`, token });
    });
    return timesMs;
  }

  return async (name: string, screen: Screen): Promise<void> => {
    const times: [number[], number[]] = [[], []];
    for (let round = -WARM_UP_SLICES; round * SLICE_VISITS < visits; round += 1) {
      for (const size of round % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
        const timesMs = await slice(size, screen);
        if (round >= 0) times[size].push(...timesMs);
      }
      visited += SLICE_VISITS;
    }
    const both = (share: number): string => times.map((all) => percentile(all, share).toFixed(1)).join(" and ");
    report({
      measure: `p99 of ${name}, large site against small`,
      value: percentile(times[1], 0.99) / percentile(times[0], 0.99),
      target: { atMost: 1.5 },
      from: `Small and large: p99 ${both(0.99)} ms, median ${both(0.5)} ms, of ${times[0].length} visits each`,
    });
  };
}
