import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packageRoot } from "../../api/platform/package-root.ts";
import { freePort } from "../support/free-port.ts";
import { POTLUCK, potluck } from "../support/potluck-command.ts";
import { eventually, postgresForFile, waitingForLocks } from "./own-postgres.ts";

const { server: postgres, newDatabase } = postgresForFile();
const settingsFor = (url) => ({ DATABASE_URL: url, SECRET_KEY: "the replicas of this test share this key" });

/** Unlike `startServer`, this returns before the server answers. */
async function launch(url) {
  const env = { ...settingsFor(url), PORT: String(await freePort()) };
  const child = spawn(process.execPath, [POTLUCK, "start"], { cwd: tmpdir(), env });
  const ended = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const stop = () => child.kill() && ended;
  onTestFinished(stop);
  return { stop, says: (words) => eventually(() => expect(output).toContain(words)) };
}

test("replicas that start together migrate once, and a build older than the database refuses it", async () => {
  const { url, sql } = await newDatabase();
  // An unfinished table of that name holds all three at the start of migrating, however unevenly they start.
  const gate = await sql.reserve();
  await gate`begin`;
  await gate`create table migrations ()`;
  const replicas = [await launch(url), await launch(url), await launch(url)];
  await eventually(async () => expect(await waitingForLocks(sql)).toBe(3));
  await gate`rollback`;
  gate.release();

  for (const replica of replicas) await replica.says("Potluck is running");
  const files = readdirSync(join(packageRoot, "drizzle")).filter((name) => /^\d.*\.sql$/.test(name));
  const [applied] =
    await sql`select count(*)::int as rows, count(distinct xmin::text)::int as transactions from migrations`;
  expect(applied).toEqual({ rows: files.length, transactions: 1 });

  await sql`insert into migrations (number, hash) values (${files.length}, 'of a later release')`;
  expect(await potluck(["start"], settingsFor(url))).toEqual({
    code: 1,
    output: expect.stringContaining("written by a newer Potluck"),
  });
});

test("a replica waits for a PostgreSQL that is not up yet, and can be stopped meanwhile", async () => {
  const { url } = await newDatabase();
  await postgres.halt("crash");
  const [patient, stopped] = [await launch(url), await launch(url)];
  try {
    for (const replica of [patient, stopped]) await replica.says("PostgreSQL does not answer yet");
    expect(await stopped.stop()).toEqual([1, null]);
  } finally {
    await postgres.resume();
  }
  await patient.says("Potluck is running");
});

test("a mistake in DATABASE_URL is named without waiting", async () => {
  const { code, output } = await potluck(["start"], settingsFor(`${postgres.url}_missing`));
  expect([code, output]).toEqual([1, expect.stringContaining('database "postgres_missing" does not exist')]);
  expect(output).not.toContain("Waiting");
});
