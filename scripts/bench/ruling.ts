// Does settling a bet cost in proportion to its players? Everything goes over HTTP, the joins too.
import { randomUUID } from "node:crypto";
import { limits } from "../../api/contract/limits.ts";
import { runLoad } from "./support/load.ts";
import { percentile, report } from "./support/report.ts";
import { join, newBets, newPeople, type Site, withSite } from "./support/site.ts";

const ROUNDS = 5;
const [FEW, MANY] = [limits.participants / 10, limits.participants];

/** The milliseconds that each step took. */
type Times = Record<"rule" | "takeBack" | "cancel", number>;

async function play(site: Site, creator: string, players: string[]): Promise<Times> {
  const id = (await newBets(site, creator, 1))[0]?.id ?? "";
  const waiting = [...players];
  await runLoad(site.origin, 3600, async (sendRequest) => {
    const token = waiting.pop();
    return token !== undefined && join(sendRequest, id, token, waiting.length % 3);
  });

  async function timed(verb: string, body = {}): Promise<number> {
    const start = performance.now();
    const response = await fetch(`${site.origin}/api/bets/${id}/${verb}`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${creator}`,
        "content-type": "application/json",
        "idempotency-key": randomUUID(),
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${verb} failed: ${text}`);
    return performance.now() - start;
  }

  await timed("close");
  return {
    rule: await timed("resolve", { winningOptionIndex: 0 }),
    takeBack: await timed("unresolve"),
    cancel: await timed("cancel"),
  };
}

await withSite(async (site) => {
  const [creator = "", ...players] = await newPeople(site, MANY + 1);
  // The first bet only warms the server up.
  await play(site, creator, players.slice(0, FEW));
  const rounds: [Times, Times][] = [];
  while (rounds.length < ROUNDS) {
    rounds.push([await play(site, creator, players.slice(0, FEW)), await play(site, creator, players)]);
  }

  const median = (step: keyof Times, size: 0 | 1): number =>
    percentile(
      rounds.map((round) => round[size][step]),
      0.5,
    );
  const both = (step: keyof Times): string => `${median(step, 1).toFixed(0)} and ${median(step, 0).toFixed(0)} ms`;
  report({
    measure: `Ruling a bet of ${MANY} players, against one of ${FEW}`,
    value: median("rule", 1) / median("rule", 0),
    target: { atMost: 12 },
    from: `${both("rule")}, medians of ${ROUNDS}. Taking it back took ${both("takeBack")}, and cancelling ${both("cancel")}`,
  });
});
