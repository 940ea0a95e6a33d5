// Do screens stay as quick when the site grows tenfold? --people sizes the large site, and --visits the sample.
import { parseArgs } from "node:util";
import { audit } from "../../api/cli/audit.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";
import { startServer } from "../../tests/support/server.ts";
import { createComparer, GROWTH } from "./growth/compare.ts";
import { BETS_A_PERSON, TOWN } from "./growth/fill.ts";
import { startFilled } from "./growth/filled-database.ts";
import { screens } from "./growth/screens.ts";
import { requirePostgres } from "./support/site.ts";

const { values } = parseArgs({
  options: { people: { type: "string", default: "100000" }, visits: { type: "string", default: "3000" } },
});
const [smallPeople, visits] = [Number(values.people) / GROWTH, Number(values.visits)];
if (!(smallPeople > 0 && smallPeople % TOWN === 0 && visits > 0)) {
  throw new Error(`--people must be a multiple of ${TOWN * GROWTH}, and --visits a number above 0.`);
}

const stops: (() => Promise<void>)[] = [];

async function filled(people: number): Promise<string> {
  const start = performance.now();
  const { url, stop } = await startFilled(requirePostgres(), people);
  stops.unshift(stop);
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`Filled ${people * BETS_A_PERSON} bets and ${people} people in ${seconds} s.`);
  return url;
}

async function requireCleanAudit(url: string): Promise<void> {
  const database = await openPostgres(url);
  const { ok, lines } = await audit(database.db).finally(database.close);
  if (!ok) throw new Error(`The fill does not add up:\n${lines.join("\n")}`);
}

async function serving(url: string): Promise<string> {
  const server = await startServer({ env: { DATABASE_URL: url } });
  stops.unshift(server.close);
  return server.localUrl;
}

try {
  const small = await filled(smallPeople);
  await requireCleanAudit(small);
  const large = await filled(smallPeople * GROWTH);
  const compare = createComparer([await serving(small), await serving(large)], smallPeople, visits);
  for (const [name, screen] of Object.entries(screens)) await compare(name, screen);
} finally {
  for (const stop of stops) await stop();
}
