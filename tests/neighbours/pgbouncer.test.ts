import { join } from "node:path";
import { sql as query } from "drizzle-orm";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { inSnapshot } from "../../api/platform/database/database.ts";
import { isDatabaseUnavailable } from "../../api/platform/database/faults.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";
import { postgresForFile } from "../soak/own-postgres.ts";
import { freePort } from "../support/free-port.ts";
import { playJourney } from "../support/journey.ts";
import { potluck } from "../support/potluck-command.ts";
import { scratchFolders } from "../support/scratch-folder.ts";
import { startServer } from "../support/server.ts";
import { expectLiveUpdate } from "./live-update.ts";
import { lacks, startProgram } from "./programs.ts";

describe.skipIf(lacks("postgres", "pgbouncer"))("through PgBouncer", () => {
  const { newDatabase } = postgresForFile();
  const newFolder = scratchFolders();
  const settingsFor = (url) => ({ DATABASE_URL: url, SECRET_KEY: "a key for these tests", DATA_DIR: newFolder() });

  /** The address of a new database and its ordinary owner, behind a PgBouncer with only these settings changed. */
  async function pooled(...settings) {
    const { url, sql } = await newDatabase();
    const name = new URL(url).pathname.slice(1);
    await sql.unsafe(`create role ${name} login; alter database ${name} owner to ${name}`);
    const port = await freePort();
    const ini = [
      "[databases]",
      `${name} = host=127.0.0.1 port=${new URL(url).port}`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_file = users.txt",
      ...settings,
    ];
    const files = { "pgbouncer.ini": `${ini.join("\n")}\n`, "users.txt": `"${name}" "secret"\n` };
    onTestFinished(await startProgram("pgbouncer", { args: ["pgbouncer.ini"], files, port }));
    return `postgres://${name}:secret@127.0.0.1:${port}/${name}`;
  }

  const refusalOf = (url) =>
    openPostgres(url).then(
      (database) => database.close(),
      (error) => (isDatabaseUnavailable(error) ? "It would wait." : error.message),
    );

  test("in session mode a bet is played, live, and the host's commands work", async () => {
    const settings = settingsFor(await pooled());
    const server = await startServer({ env: settings });
    onTestFinished(server.close);
    await playJourney(server.localUrl);
    await expectLiveUpdate(server.localUrl);

    const file = join(settings.DATA_DIR, "all.potluck");
    const restore = () => potluck(["restore", file, "--replace"], settings);
    expect(await potluck(["backup", file], settings)).toMatchObject({ code: 0 });
    expect(await restore()).toEqual({ code: 1, output: expect.stringContaining("Stop every server") });
    await server.stop("SIGKILL");
    expect(await restore()).toMatchObject({ code: 0 });
    expect(await potluck(["audit"], settings)).toMatchObject({ code: 0 });
    expect(server.output()).not.toMatch(/"level":"(warn|error)"/);
  });

  test.each([[""], ["ignore_startup_parameters = jit, idle_in_transaction_session_timeout"]])(
    "in session mode the time-out holds and nothing is compiled (%s)",
    async (setting) => {
      const { db, close } = await openPostgres(await pooled(setting));
      onTestFinished(close);
      const shown = query`select current_setting('jit') as jit, current_setting('TimeZone') as zone,
        current_setting('idle_in_transaction_session_timeout') as idle`;
      expect([...(await inSnapshot(db, (tx) => tx.execute(shown)))]).toEqual([
        { jit: "off", zone: "UTC", idle: "30s" },
      ]);
      const defaults = query`select rolname = current_user as own, setconfig from pg_db_role_setting
        join pg_roles on pg_roles.oid = setrole join pg_database on pg_database.oid = setdatabase
        where datname = current_database()`;
      expect([...(await db.execute(defaults))]).toEqual([{ own: true, setconfig: ["jit=off"] }]);
    },
  );

  test("in transaction mode the server and the host's commands stop at once, and say what to use", async () => {
    const settings = settingsFor(await pooled("pool_mode = transaction"));
    for (const command of ["start", "backup"]) {
      const { code, output } = await potluck([command], settings);
      expect([code, output]).toEqual([1, expect.stringMatching(/transaction mode.*direct address.*session mode/)]);
      expect(output).not.toContain("Waiting");
    }
  });

  test.each([
    ["pool_mode = transaction", "default_pool_size = 1"],
    ["pool_mode = transaction", "server_round_robin = 1"],
    ["pool_mode = transaction", "server_reset_query_always = 1"],
    ["pool_mode = statement", "default_pool_size = 20"],
  ])("shared sessions are noticed in an idle pool and a busy one: %s, %s", async (...settings) => {
    const url = await pooled(...settings);
    expect(await refusalOf(url)).toContain("transaction mode");

    const others = postgres(url, { max: 4, prepare: false, fetch_types: false, max_pipeline: 1 });
    let isBusy = true;
    const traffic = Array.from({ length: 4 }, async () => {
      while (isBusy) await others.unsafe("select pg_sleep(0.002)");
    });
    const refusals = [];
    while (refusals.length < 5) refusals.push(await refusalOf(url));
    isBusy = false;
    await Promise.all(traffic);
    await others.end();
    expect([...refusals, await refusalOf(url)]).toEqual(Array(6).fill(expect.stringContaining("transaction mode")));
  });

  test("a session pool of one is too small", async () => {
    expect(await refusalOf(await pooled("default_pool_size = 1"))).toContain("Raise the pool's size");
  });

  test("a mistake in the address is not taken for an outage", async () => {
    const url = await pooled();
    expect(await refusalOf(url.replace("secret", "wrong"))).toContain("authentication failed");
    expect(await refusalOf(`${url}_missing`)).toMatch(/no such database|authentication failed/);
    expect(await refusalOf(`${url}?statement_timeout=5000`)).toMatch(/statement_timeout.*Remove that option/);
  });
});
