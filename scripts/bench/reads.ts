// Reading a bet and its embed, against a bare Hono route with one prepared select, or against another build.
import { fork } from "node:child_process";
import { once } from "node:events";
import { type LoadRequest, runLoad } from "./support/load.ts";
import { compareBuilds, otherCheckout, reportRatios, type TargetedWorkload } from "./support/rounds.ts";
import { join, newBets, newPeople, type Site, withSite } from "./support/site.ts";

const PLAYERS = 10;
const BETS = 100;

function reading(origin: string, requests: LoadRequest[]): (seconds: number) => Promise<number> {
  let turn = 0;
  const next = (): LoadRequest => requests[turn++ % requests.length] ?? { path: "/none" };
  return async (seconds) => (await runLoad(origin, seconds, (sendRequest) => sendRequest(next()))).perSecond;
}

async function prepareReads(site: Site): Promise<{ bets: { id: string }[]; workloads: TargetedWorkload[] }> {
  const people = await newPeople(site, PLAYERS * BETS);
  const bets = await newBets(site, people[0] ?? "", BETS);
  const seats = people.map((token, place) => ({ token, id: bets[place % BETS]?.id ?? "", pick: place % 3 }));
  const empty = [...seats];
  await runLoad(site.origin, 3600, async (sendRequest) => {
    const seat = empty.pop();
    return seat ? join(sendRequest, seat.id, seat.token, seat.pick) : false;
  });

  const signedInReads = seats.map(({ id, token }) => ({ path: `/api/bets/${id}`, token }));
  const embedRead = { path: `/embed/bet/${bets[0]?.shareCode}`, headers: { "Accept-Encoding": "gzip, deflate, br" } };
  const workloads = [
    { name: `A bet of ${PLAYERS} players, signed in`, atLeast: 0.3, run: reading(site.origin, signedInReads) },
    { name: "A popular embed's document", atLeast: 1, run: reading(site.origin, [embedRead]) },
  ];
  return { bets, workloads };
}

async function compareWithBareRoute(site: Site): Promise<void> {
  const { bets, workloads } = await prepareReads(site);
  const bare = fork(new URL("reads/bare-route.js", import.meta.url), [site.databaseUrl], { execArgv: [] });
  const [bareOrigin] = await once(bare, "message");
  const bareReads = bets.map(({ id }) => ({ path: `/${id}` }));
  await reportRatios({ name: "a bare route", run: reading(bareOrigin, bareReads) }, workloads).finally(() =>
    bare.disconnect(),
  );
}

const checkout = otherCheckout();
if (checkout) await compareBuilds(checkout, async (site) => (await prepareReads(site)).workloads);
else await withSite(compareWithBareRoute);
