import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql as query } from "drizzle-orm";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isDatabaseUnavailable } from "../../api/platform/database/faults.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";
import { findPostgres, startPostgres } from "../support/postgres.ts";
import { scratchFolders } from "../support/scratch-folder.ts";
import { startServer } from "../support/server.ts";
import { expectLiveUpdate } from "./live-update.ts";
import { lacks } from "./programs.ts";

/** This is loopback too, but Potluck takes it for another machine's name. */
const ELSEWHERE = "127.1";

describe.skipIf(lacks("postgres", "openssl"))("PostgreSQL and TLS", () => {
  const newFolder = scratchFolders();
  const servers = {};
  let folder = "";

  function makeCertificate(name) {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", `${name}.key`];
    const subject = ["-subj", `/CN=${name}`, "-addext", "subjectAltName=IP:127.0.0.1"];
    execFileSync("openssl", ["req", "-x509", ...key, ...subject, "-out", `${name}.crt`], {
      cwd: folder,
      stdio: "pipe",
    });
  }

  beforeAll(async () => {
    folder = newFolder();
    for (const name of ["server", "stranger"]) makeCertificate(name);
    const files = {
      "server.crt": readFileSync(join(folder, "server.crt"), "utf8"),
      "server.key": readFileSync(join(folder, "server.key"), "utf8"),
      "postgresql.auto.conf": "ssl = on\n",
      "pg_hba.conf": "host all postgres 127.0.0.1/32 trust\nhostssl all potluck 127.0.0.1/32 scram-sha-256\n",
    };
    servers.tls = await startPostgres(findPostgres(), { files });
    servers.plain = await startPostgres(findPostgres());
    const admin = postgres(servers.tls.url, { max: 1 });
    await admin`create role potluck login password 'secret'`;
    await admin`create database potluck owner potluck`;
    await admin.end();
  });
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

  /** Only the user `potluck` is required to use TLS. */
  function address(tls, options = "", host = "127.0.0.1") {
    const { port } = new URL((tls === "none" ? servers.plain : servers.tls).url);
    const user = tls === "required" ? "potluck" : "postgres";
    const withPaths = options.replace(/\w+\.crt/, (file) => encodeURIComponent(join(folder, file)));
    return `postgres://${user}:secret@${host}:${port}/${user}${withPaths && `?${withPaths}`}`;
  }

  async function outcomeOf(url) {
    try {
      const { db, close } = await openPostgres(url);
      onTestFinished(close);
      const [{ ssl }] = await db.execute(query`select ssl from pg_stat_ssl where pid = pg_backend_pid()`);
      return ssl ? "encrypted" : "plain";
    } catch (error) {
      return isDatabaseUnavailable(error) ? "It would wait." : error.message;
    }
  }

  test("a server starts on the documented address where TLS is required, and its updates are live", async () => {
    const server = await startServer({ env: { DATABASE_URL: address("required") } });
    onTestFinished(server.close);
    await expectLiveUpdate(server.localUrl);
    // A gentle stop would wait for the spare connection that `fetch` opens after a stream is cut.
    await server.stop("SIGKILL");
  });

  test.each([
    ["required", "", /^encrypted$/],
    ["required", "", /^encrypted$/, ELSEWHERE],
    ["required", "sslmode=require", /^encrypted$/],
    ["required", "sslmode=prefer", /^encrypted$/],
    ["required", "sslmode=require&channel_binding=require", /^encrypted$/],
    ["required", "sslmode=verify-full&sslrootcert=server.crt", /^encrypted$/],
    ["required", "sslmode=verify-ca&sslrootcert=server.crt", /^encrypted$/, ELSEWHERE],
    ["required", "sslmode=verify-full&sslrootcert=server.crt", /Use the host name that its certificate has/, ELSEWHERE],
    ["required", "sslmode=verify_full&sslrootcert=server.crt", /sslmode must be one of/, ELSEWHERE],
    ["required", "sslmode=verify-full", /Add sslrootcert=FILE/],
    ["required", "sslrootcert=system", /Add sslrootcert=FILE/],
    ["required", "sslmode=require&sslrootcert=stranger.crt", /Add sslrootcert=FILE/],
    ["required", "sslrootcert=stranger.crt", /Add sslrootcert=FILE/],
    ["required", "sslrootcert=missing.crt", /no such file.*missing\.crt/],
    ["required", "sslmode=disable", /put sslmode=require in the address/],
    ["required", "sslmode=require&pgbouncer=true", /"pgbouncer".*Remove that option/],
    ["offered", "", /^plain$/],
    ["offered", "", /^encrypted$/, ELSEWHERE],
    ["offered", "sslmode=disable", /^plain$/, ELSEWHERE],
    ["offered", "channel_binding=require", /channel_binding is require/],
    ["none", "", /^plain$/],
    ["none", "", /^plain$/, ELSEWHERE],
    ["none", "sslmode=prefer", /^plain$/],
    ["none", "sslmode=require", /Turn TLS on there/],
    ["none", "sslmode=verify-full", /Turn TLS on there/],
    ["none", "channel_binding=require", /channel_binding is require/],
  ])("with TLS %s, ?%s gives %s", async (tls, options, outcome, host) => {
    expect(await outcomeOf(address(tls, options, host))).toMatch(outcome);
  });

  test.each(["127.0.0.1", ELSEWHERE])("a wrong password at %s is not blamed on TLS", async (host) => {
    const url = address("required", "", host).replace("secret", "wrong");
    expect(await outcomeOf(url)).toMatch(/password authentication failed for user "potluck"\.$/);
  });
});
