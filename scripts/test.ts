// Runs the tests: tsx scripts/test.ts [--full] [PART [ARGUMENTS FOR ITS RUNNER]]
import { missingPrograms } from "../tests/neighbours/programs.ts";
import { findPostgres } from "../tests/support/postgres.ts";
import { isPartName, type PartName, parts } from "./test/parts.ts";
import type { Tally } from "./test/reports.ts";

const isFull = process.argv[2] === "--full";
const [only, ...args] = process.argv.slice(isFull ? 3 : 2);
if (only !== undefined && !isPartName(only)) {
  console.error(`There is no part "${only}" to test. The parts are: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
process.env.QUICK_TESTS = isFull ? "0" : "1";

/** The lanes run side by side, so that one computes while the other waits. A lane's parts run in turn. */
function chooseLanes(): PartName[][] {
  if (only) return [[only as PartName]];
  if (isFull) return [Object.keys(parts) as PartName[]];
  return [
    ["postgres", "browser"],
    // `outages` holds the bank test on PostgreSQL, which `kills` repeats on the embedded database.
    ["unit", "embedded", "outages", ...(findPostgres() ? [] : ["kills" as const]), "neighbours", "stories"],
  ];
}

const lanes = chooseLanes();
const hasPostgres = Boolean(process.env.TEST_DATABASE_URL || findPostgres());
const skipsRepeats = !only && !isFull && hasPostgres;
/** The files that only the embedded database can run, and the data of past releases, which must open on both. */
const EMBEDDED_ONLY = [".embedded.test.ts", "releases/releases.test.ts", "releases/waiting-messages.test.ts"];

const total: Tally = { passed: 0, failed: 0, skipped: 0, failures: [] };
const summary = new Map<string, string>();

function timeSince(startMs: number): string {
  const seconds = Math.round((performance.now() - startMs) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

async function runPart(name: PartName): Promise<string> {
  console.log(`\n── ${name} ──`);
  const startMs = performance.now();
  const result = await parts[name]({
    args: name === "embedded" && skipsRepeats ? EMBEDDED_ONLY : args,
    label: lanes.length > 1 ? name : undefined,
  }).catch((error: unknown) => (error instanceof Error ? error.message : String(error)));

  if (typeof result === "string") {
    // A laptop may go without PostgreSQL, since the shared rules are then tested on the embedded database.
    const isMissing = name === "postgres" ? !hasPostgres : name === "outages" && !findPostgres();
    if (!isMissing || only || isFull || process.env.CI === "true") total.failed += 1;
    return `NOT RUN. ${result}`;
  }
  for (const count of ["passed", "failed", "skipped"] as const) total[count] += result[count];
  total.failures.push(...result.failures.map((failure) => `FAILED in ${name}: ${failure}`));
  const tests = `${result.passed + result.failed} tests${result.skipped > 0 ? `, ${result.skipped} skipped` : ""}`;
  return `${timeSince(startMs).padStart(5)}  ${result.failed > 0 ? "FAILED" : "ok"} (${tests})`;
}

await Promise.all(
  lanes.map(async (lane) => {
    for (const name of lane) summary.set(name, await runPart(name));
  }),
);

console.log();
for (const name of Object.keys(parts)) if (summary.has(name)) console.log(`${name.padEnd(10)} ${summary.get(name)}`);
console.log();
if (summary.has("unit") || summary.has("postgres")) {
  for (const [variable, check] of Object.entries({
    DISCORD_OPENAPI: "the check of Discord payloads against Discord's OpenAPI document",
    SLACK_MANIFEST_SCHEMA: "the check of the Slack manifest against Slack's schema",
    POOL_FIXTURES: "the pool of real fixtures, from a folder that holds world-cup-2022.csv",
  })) {
    if (!process.env[variable]) console.log(`NOT RUN: ${check}. Set ${variable} to its path.`);
  }
}
for (const program of summary.has("neighbours") ? missingPrograms() : []) {
  console.log(`NOT RUN: the neighbours' tests that need ${program}. Install it.`);
  if (process.env.CI === "true") total.failed += 1;
}
if (!only && !isFull)
  console.log(
    "Left to `npm run test:full`: the installs, Firefox, WebKit, WordPress, the sweep of every screen, and repeats on a second database.",
  );
// The parts that ran later have pushed a failure's own report far up, and CI may keep only the end of the output.
for (const failure of total.failures) console.log(`\n${failure}\n`);
const skipped = total.skipped > 0 ? `, ${total.skipped} skipped` : "";
console.log(`${total.passed} passed, ${total.failed} failed${skipped}, in ${timeSince(0)}`);
process.exitCode = total.failed > 0 ? 1 : 0;
