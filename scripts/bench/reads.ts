// Reading a bet and its embed, against a bare Hono route with one prepared select.
import { fork } from "node:child_process";
import { once } from "node:events";
import { type LoadRequest, runLoad } from "./support/load.ts";
import { ROUND_SECONDS, reportRatios } from "./support/rounds.ts";
import { join, newBets, newPeople, withSite } from "./support/site.ts";

const PLAYERS = 10;
const BETS = 100;

function reading(origin: string, requests: LoadRequest[]): () => Promise<number> {
  let turn = 0;
  const next = (): LoadRequest => requests[turn++ % requests.length] ?? { path: "/none" };
  return async () => (await runLoad(origin, ROUND_SECONDS, (sendRequest) => sendRequest(next()))).perSecond;
}

await withSite(async (site) => {
  const people = await newPeople(site, PLAYERS * BETS);
  const bets = await newBets(site, people[0] ?? "", BETS);
  const seats = people.map((token, place) => ({ token, id: bets[place % BETS]?.id ?? "", pick: place % 3 }));
  const empty = [...seats];
  await runLoad(site.origin, 3600, async (sendRequest) => {
    const seat = empty.pop();
    return seat ? join(sendRequest, seat.id, seat.token, seat.pick) : false;
  });

  const bare = fork(new URL("reads/bare-route.js", import.meta.url), [site.databaseUrl], { execArgv: [] });
  const [bareOrigin] = await once(bare, "message");
  const bareReads = bets.map(({ id }) => ({ path: `/${id}` }));
  const signedInReads = seats.map(({ id, token }) => ({ path: `/api/bets/${id}`, token }));
  const embedRead = { path: `/embed/bet/${bets[0]?.shareCode}`, headers: { "Accept-Encoding": "gzip, deflate, br" } };
  await reportRatios({ name: "a bare route", run: reading(bareOrigin, bareReads) }, [
    { name: `A bet of ${PLAYERS} players, signed in`, atLeast: 0.3, run: reading(site.origin, signedInReads) },
    { name: "A popular embed's document", atLeast: 1, run: reading(site.origin, [embedRead]) },
  ]).finally(() => bare.disconnect());
});
