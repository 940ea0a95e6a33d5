// Joins a second over HTTP, against pgbench's bank transaction on the same PostgreSQL, or against another build.
import { execFile } from "node:child_process";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { limits } from "../../api/contract/limits.ts";
import { CLIENTS, runLoad } from "./support/load.ts";
import { compareBuilds, otherCheckout, reportRatios, type TargetedWorkload } from "./support/rounds.ts";
import { join, newBets, newPeople, type Site, withSite } from "./support/site.ts";

const SPREAD_OVER = 2000;
/** Each takes the crowd until it is full. */
const CROWDED_BETS = 50;

async function prepareJoins(site: Site): Promise<TargetedWorkload[]> {
  const people = await newPeople(site, limits.participants);
  const [creator = ""] = people;
  const spread = await newBets(site, creator, SPREAD_OVER);
  const crowded = await newBets(site, creator, CROWDED_BETS);

  function joining(betOf: (turn: number) => { id: string } | undefined, personOf: (turn: number) => number) {
    let turns = 0;
    return async (seconds: number): Promise<number> => {
      const { perSecond } = await runLoad(site.origin, seconds, (sendRequest) => {
        const turn = turns++;
        return join(sendRequest, betOf(turn)?.id ?? "none", people[personOf(turn) % people.length] ?? "", turn % 3);
      });
      return perSecond;
    };
  }

  return [
    {
      name: `Joins over ${SPREAD_OVER} bets`,
      atLeast: 0.6,
      // One further each lap, so that nobody meets a bet twice.
      run: joining(
        (turn) => spread[turn % SPREAD_OVER],
        (turn) => turn + Math.floor(turn / people.length),
      ),
    },
    {
      name: "Joins of one crowded bet",
      atLeast: 0.35,
      run: joining(
        (turn) => crowded[Math.floor(turn / people.length)],
        (turn) => turn,
      ),
    },
  ];
}

async function compareWithPgbench(site: Site): Promise<void> {
  const pgbench = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(joinPath(site.bin, "pgbench"), [...args, site.databaseUrl])).stdout;
  await pgbench("--initialize", "--scale=10");
  const run = [`--client=${CLIENTS}`, "--jobs=2", "--protocol=prepared"];
  await reportRatios(
    {
      name: "pgbench tpcb-like",
      run: async (seconds) => Number(/^tps = ([\d.]+)/m.exec(await pgbench(...run, `--time=${seconds}`))?.[1]),
    },
    await prepareJoins(site),
  );
}

const checkout = otherCheckout();
await (checkout ? compareBuilds(checkout, prepareJoins) : withSite(compareWithPgbench));
